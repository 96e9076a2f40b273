-- Version 1 of the catalog. A released file here is never edited: the next change is 2.sql.
-- Quantities are in bytes, seconds, watts and US dollars. Rows with shipped = 0 are the user's, and survive upgrades.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE grades (grade TEXT PRIMARY KEY) STRICT;
INSERT INTO grades VALUES ('entered'), ('vendor'), ('operator'), ('benchmark'), ('press'), ('derived'), ('secondary'),
    ('fitted'), ('vendor_claim'), ('unlinked'), ('estimate');

CREATE TABLE parts (
    id TEXT PRIMARY KEY, shipped INTEGER NOT NULL DEFAULT 0, rank INTEGER NOT NULL DEFAULT 0,
    kind TEXT NOT NULL, name TEXT, short_name TEXT, vendor TEXT, year INTEGER, cloud TEXT,
    price REAL, price_period TEXT, price_per_tb REAL, price_per_tb_period TEXT, power REAL, rack_units INTEGER,
    gpus INTEGER, memory REAL, ports_count INTEGER, ports_speed REAL, host_bus REAL, drive_bays INTEGER,
    drives_part TEXT REFERENCES parts DEFERRABLE INITIALLY DEFERRED, drives_count INTEGER, drives_capacity REAL,
    media TEXT, capacity REAL, dwpd REAL, mtbf REAL, typical INTEGER,
    usable REAL, read REAL, write REAL, read_iops REAL, write_iops REAL, latency REAL,
    "create" REAL, stat REAL, max_files REAL, controllers INTEGER, protection TEXT, spares INTEGER,
    min_units INTEGER, max_units INTEGER, role TEXT, platform_type TEXT,
    protocol TEXT, read_per_tib REAL, write_per_tib REAL, iops_per_tib REAL, client_limit REAL,
    min_size REAL, max_size REAL, size_step REAL, large_step_from REAL, large_step REAL, included REAL,
    read_price_per_tb REAL, read_price_per_tb_period TEXT, write_price_per_tb REAL, write_price_per_tb_period TEXT,
    commitment REAL, quota INTEGER, can_shrink INTEGER, replicated INTEGER
) STRICT;

CREATE TABLE profiles (
    id TEXT PRIMARY KEY, shipped INTEGER NOT NULL DEFAULT 0, rank INTEGER NOT NULL DEFAULT 0,
    protection TEXT, protect_across TEXT, spares INTEGER, reserve REAL, min_servers INTEGER,
    "create" REAL, stat REAL, open_latency REAL, software_latency REAL,
    licence_per_tb REAL, licence_per_tb_period TEXT, installation REAL, installation_period TEXT,
    operation REAL, operation_period TEXT, appliance_operation REAL, appliance_operation_period TEXT
) STRICT;

CREATE TABLE tariffs (id TEXT PRIMARY KEY, shipped INTEGER NOT NULL DEFAULT 0, rank INTEGER NOT NULL DEFAULT 0) STRICT;

-- The entries of fields that are lists, in the order of their rows.
CREATE TABLE parts_lists (
    owner TEXT NOT NULL REFERENCES parts ON DELETE CASCADE, field TEXT NOT NULL, value TEXT NOT NULL,
    UNIQUE (owner, field, value)
) STRICT;
CREATE TABLE profiles_lists (
    owner TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, field TEXT NOT NULL, value TEXT NOT NULL,
    UNIQUE (owner, field, value)
) STRICT;
CREATE TABLE tariffs_lists (
    owner TEXT NOT NULL REFERENCES tariffs ON DELETE CASCADE, field TEXT NOT NULL, value TEXT NOT NULL,
    UNIQUE (owner, field, value)
) STRICT;

-- Where each figure comes from. For a price, low and high are its range as shares of it.
CREATE TABLE parts_sources (
    owner TEXT NOT NULL REFERENCES parts ON DELETE CASCADE, field TEXT NOT NULL, grade TEXT NOT NULL REFERENCES grades,
    source TEXT, date TEXT, note TEXT, low REAL, high REAL, PRIMARY KEY (owner, field)
) STRICT;
CREATE TABLE profiles_sources (
    owner TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, field TEXT NOT NULL, grade TEXT NOT NULL REFERENCES grades,
    source TEXT, date TEXT, note TEXT, low REAL, high REAL, PRIMARY KEY (owner, field)
) STRICT;
CREATE TABLE tariffs_sources (
    owner TEXT NOT NULL REFERENCES tariffs ON DELETE CASCADE, field TEXT NOT NULL, grade TEXT NOT NULL REFERENCES grades,
    source TEXT, date TEXT, note TEXT, low REAL, high REAL, PRIMARY KEY (owner, field)
) STRICT;

CREATE TABLE price_basis (
    id TEXT PRIMARY KEY, shipped INTEGER NOT NULL DEFAULT 0, amount REAL NOT NULL CHECK (amount >= 0),
    grade TEXT NOT NULL REFERENCES grades, source TEXT, date TEXT, note TEXT, low REAL, high REAL
) STRICT;

-- The content is the part of a design file that the preset adds.
CREATE TABLE presets (
    id TEXT PRIMARY KEY, shipped INTEGER NOT NULL DEFAULT 0, rank INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL, summary TEXT, source TEXT, content TEXT NOT NULL
) STRICT;
