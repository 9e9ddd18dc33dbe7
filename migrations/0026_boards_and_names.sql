-- A running game's board is a live board like the others.
ALTER TABLE live_boards RENAME COLUMN kind TO board_kind;
ALTER TABLE live_boards DROP COLUMN zone;
-- When a card's day ends.
ALTER TABLE live_boards ADD COLUMN ends_at BIGINT;
INSERT INTO live_boards (board_kind, id, server_id, channel_id, day, revision, due_at, language,
                         bot_is_present, drawn_revision, drawn_at, board_origin, board_token,
                         board_token_at, board_message_id)
SELECT 'game', g.id, g.server_id, r.channel_id, 0, 0, board_token_at + 780000,
       COALESCE(s.language, 'en'), 1 - g.private, 0, COALESCE(board_token_at, g.started_at),
       board_origin, board_token, board_token_at, board_message_id
FROM running_games r JOIN games g ON g.id = r.game_id LEFT JOIN servers s ON s.id = g.server_id
WHERE board_origin IS NOT NULL;
ALTER TABLE running_games DROP COLUMN board_origin;
ALTER TABLE running_games DROP COLUMN board_token;
ALTER TABLE running_games DROP COLUMN board_token_at;
ALTER TABLE running_games DROP COLUMN board_message_id;
-- A guess leaves its board current, and so writes nothing to this index.
DROP INDEX live_boards_by_drawing;
CREATE INDEX stale_boards ON live_boards (drawn_at) WHERE COALESCE(drawn_revision, -1) <> revision;

-- The daily post is its card, owed to the channel. One that may have gone out goes on there.
UPDATE live_boards
SET owes_post = 1, due_at = drawn_at,
    claimed_at = (SELECT claimed_at FROM daily_posts WHERE channel_id = live_boards.id)
WHERE board_kind = 'card' AND id IN (SELECT channel_id FROM daily_posts WHERE claimed_at IS NOT NULL);
UPDATE daily_posts SET due_at = claimed_at + 86400000 WHERE claimed_at IS NOT NULL AND fault IS NULL;
UPDATE daily_posts SET fault = 'forbidden' WHERE fault = 'refused';
ALTER TABLE daily_posts DROP COLUMN claimed_at;
ALTER TABLE daily_posts DROP COLUMN posted_at;

-- Like every other length of time, the pause is in milliseconds.
ALTER TABLE servers RENAME COLUMN pause_seconds TO pause;
UPDATE servers SET pause = pause * 1000;
UPDATE clocks SET name = 'next_guild_sync' WHERE name = 'next_roll_call';

-- A round is one of a cup's secrets. These are the number of a guess.
ALTER TABLE moves RENAME COLUMN round TO number;
ALTER TABLE hints RENAME COLUMN round TO number;
