-- A DM between people is stored as a server whose id is that of its channel, negated.
-- Whoever opens no daily there for a while has lapsed, and is off its boards.
ALTER TABLE daily_players ADD COLUMN has_lapsed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX daily_players_in_dms ON daily_players (opened_at) WHERE server_id < 0 AND has_lapsed = 0;
