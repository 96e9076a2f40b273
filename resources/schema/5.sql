-- Version 5: the user's prices for the other sizes of a drive, as in "2900 USD for 3.84 TB;5100 USD for 7.68 TB".

ALTER TABLE prices ADD COLUMN size_prices TEXT;
