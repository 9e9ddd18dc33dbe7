-- The card of today's puzzles in a channel. The row goes when its day ends.
CREATE TABLE cards (
    channel_id       INTEGER PRIMARY KEY,
    server_id        BIGINT NOT NULL,
    day              BIGINT NOT NULL,
    -- Counts the changes to what it shows.
    revision         BIGINT NOT NULL,
    due_at           BIGINT NOT NULL,
    language         TEXT   NOT NULL,
    bot_is_present   BIGINT NOT NULL,
    drawn_revision   BIGINT,
    drawn_at         BIGINT NOT NULL,
    board_origin     BIGINT NOT NULL,
    board_token      TEXT,
    board_token_at   BIGINT,
    board_message_id BIGINT
);
CREATE INDEX cards_by_server ON cards (server_id);
CREATE INDEX cards_by_due ON cards (due_at);

-- The days on which someone in a server solved a daily puzzle.
CREATE TABLE solved_days (
    server_id BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    PRIMARY KEY (server_id, day)
) WITHOUT ROWID;
INSERT INTO solved_days SELECT DISTINCT server_id, daily_day FROM games
WHERE daily_day IS NOT NULL AND daily_score IS NOT NULL AND server_id <> 0;

-- The first day that counts in this server's league.
ALTER TABLE daily_players ADD COLUMN since_day BIGINT NOT NULL DEFAULT 0;

-- When and in which channel a daily's result was last shared.
ALTER TABLE games ADD COLUMN shared_at BIGINT;
ALTER TABLE games ADD COLUMN shared_in BIGINT;
-- NULL for the dailies that were begun before friends could see them.
ALTER TABLE games ADD COLUMN is_open_to_friends BIGINT;
ALTER TABLE player_settings ADD COLUMN shows_guesses BIGINT NOT NULL DEFAULT 1;

ALTER TABLE daily_posts ADD COLUMN hour BIGINT NOT NULL DEFAULT 0;
ALTER TABLE daily_posts ADD COLUMN role_id BIGINT;
ALTER TABLE servers ADD COLUMN was_offered_post BIGINT NOT NULL DEFAULT 0;
