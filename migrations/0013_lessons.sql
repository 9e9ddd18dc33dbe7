-- A line for each word, which is empty where the word has no meaning.
ALTER TABLE word_lists ADD COLUMN meanings TEXT NOT NULL DEFAULT '';
ALTER TABLE word_lists ADD COLUMN word_language TEXT;
-- Whether players may study it.
ALTER TABLE word_lists ADD COLUMN is_open BIGINT NOT NULL DEFAULT 0;

-- The text of the upload, from which an admin can take another column. It has a table of its own,
-- so that looking a list up does not read it.
CREATE TABLE list_sources (
    list_id   INTEGER PRIMARY KEY,
    server_id BIGINT NOT NULL,
    file_name TEXT   NOT NULL,
    content   TEXT   NOT NULL
);
CREATE INDEX list_sources_by_server ON list_sources (server_id);

-- What the list said of the secret when the game began.
ALTER TABLE games ADD COLUMN meaning TEXT;
ALTER TABLE contests ADD COLUMN list TEXT;
