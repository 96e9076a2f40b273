-- Version 4: a cloud service's limits by client, volume and account, and its prices for requests and throughput.

ALTER TABLE parts ADD COLUMN write_iops_per_tib REAL;
ALTER TABLE parts ADD COLUMN files_per_tib REAL;
ALTER TABLE parts ADD COLUMN max_file_size REAL;
ALTER TABLE parts ADD COLUMN least_metered REAL;
ALTER TABLE parts ADD COLUMN client_write_limit REAL;
ALTER TABLE parts ADD COLUMN volumes_per_host INTEGER;
ALTER TABLE parts ADD COLUMN price_per_million_reads REAL;
ALTER TABLE parts ADD COLUMN price_per_million_reads_period TEXT;
ALTER TABLE parts ADD COLUMN price_per_million_writes REAL;
ALTER TABLE parts ADD COLUMN price_per_million_writes_period TEXT;
ALTER TABLE parts ADD COLUMN price_per_mibps REAL;
ALTER TABLE parts ADD COLUMN price_per_mibps_period TEXT;
ALTER TABLE parts ADD COLUMN included_per_tib REAL;
ALTER TABLE parts ADD COLUMN quota_size REAL;
