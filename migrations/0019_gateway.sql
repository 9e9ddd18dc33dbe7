-- What Discord last said of the gateway, less the identifies that have been spent since.
CREATE TABLE gateway (
    id              INTEGER PRIMARY KEY,
    url             TEXT   NOT NULL,
    shards          BIGINT NOT NULL,
    identifies_left BIGINT NOT NULL,
    resets_at       BIGINT NOT NULL
);

-- The player's direct messages, once they have been opened.
ALTER TABLE reminders ADD COLUMN channel_id BIGINT;
