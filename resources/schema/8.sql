-- Version 8: what racks and cables need to know of a part.

ALTER TABLE parts ADD COLUMN power_is_rating INTEGER;
ALTER TABLE parts ADD COLUMN weight REAL;
ALTER TABLE parts ADD COLUMN whole_rack INTEGER;
ALTER TABLE parts ADD COLUMN cable_type TEXT;
ALTER TABLE parts ADD COLUMN reach REAL;
