-- How many guesses had been played when Assist was turned on. NULL if it is off and has coloured nothing.
ALTER TABLE games ADD COLUMN assist_since BIGINT;
-- What it shows, written as notes are. NULL while it is off.
ALTER TABLE games ADD COLUMN assist_colours TEXT;
ALTER TABLE games ADD COLUMN is_assisted BIGINT NOT NULL DEFAULT 0;

ALTER TABLE player_settings ADD COLUMN wants_assist BIGINT NOT NULL DEFAULT 0;
-- Whether Moo has suggested that they try without.
ALTER TABLE player_settings ADD COLUMN was_urged_to_try BIGINT NOT NULL DEFAULT 0;
