-- Version 7: whether an appliance's rates are its maker's peak or a measured result; part numbers; QLC.

ALTER TABLE parts ADD COLUMN rated_as TEXT;
ALTER TABLE parts ADD COLUMN part_number TEXT;
ALTER TABLE parts ADD COLUMN qlc INTEGER;
