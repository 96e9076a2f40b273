-- Version 7: whether an appliance's rates are its maker's peak or a measured result.

ALTER TABLE parts ADD COLUMN rated_as TEXT;
