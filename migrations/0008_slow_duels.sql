ALTER TABLE contests ADD COLUMN is_slow BIGINT NOT NULL DEFAULT 0;
-- When to remind the player whose turn it is. NULL once that is done.
ALTER TABLE contests ADD COLUMN nudge_at BIGINT;

ALTER TABLE player_settings ADD COLUMN wants_pings BIGINT NOT NULL DEFAULT 1;
