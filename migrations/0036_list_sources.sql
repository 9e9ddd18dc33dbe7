-- Nothing reads the name of the file that a list came from.
ALTER TABLE list_sources DROP COLUMN file_name;
