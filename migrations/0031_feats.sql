-- What the next morning's card may say of a try.
ALTER TABLE daily_entries ADD COLUMN feat TEXT;
