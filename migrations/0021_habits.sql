-- The missed days that a streak can still survive, and the first day that counts toward earning one.
ALTER TABLE streaks ADD COLUMN saved_days BIGINT NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN saves_from BIGINT NOT NULL DEFAULT 0;
UPDATE streaks SET saves_from = last_day + 1;

-- The game that added this day to the server's streak.
ALTER TABLE solved_days ADD COLUMN game_id BIGINT;

ALTER TABLE daily_posts ADD COLUMN mentions_players BIGINT NOT NULL DEFAULT 0;

-- The nudge that stands in the channel, until it is out of date.
ALTER TABLE contests ADD COLUMN nudge_message_id BIGINT;
UPDATE contests SET nudge_at = deadline - 14400000, due_at = deadline - 14400000
WHERE is_slow = 1 AND phase = 'playing' AND strength IS NULL;
