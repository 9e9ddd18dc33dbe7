ALTER TABLE player_settings ADD COLUMN wants_plain_text BIGINT NOT NULL DEFAULT 0;
