-- When an admin last removed the player. Only the tries that began after that count there, and only
-- once `opened_at` has caught up with it.
ALTER TABLE daily_players ADD COLUMN removed_at BIGINT NOT NULL DEFAULT 0;
