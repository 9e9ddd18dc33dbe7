-- From here on the files also make PostgreSQL's schema: see `store::postgres`.

-- A duel or a race. Each entrant's guesses are a game of their own.
CREATE TABLE contests (
    id               INTEGER PRIMARY KEY,
    server_id        BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    format           TEXT   NOT NULL,
    kind             TEXT   NOT NULL,
    length           BIGINT NOT NULL,
    attempts         BIGINT NOT NULL,
    repeats          BIGINT NOT NULL,
    leading_zero     BIGINT NOT NULL,
    hard             BIGINT NOT NULL,
    -- Set if Moo itself plays.
    strength         TEXT,
    phase            TEXT   NOT NULL,
    is_live          BIGINT NOT NULL,
    -- Of the phase or the turn; afterwards, when the contest ended.
    deadline         BIGINT NOT NULL,
    revision         BIGINT NOT NULL,
    -- When the sweeper must next look at it.
    due_at           BIGINT,
    language         TEXT   NOT NULL,
    bot_is_present   BIGINT NOT NULL,
    -- What the public board shows, and when it was last redrawn.
    drawn_revision   BIGINT,
    drawn_at         BIGINT NOT NULL,
    board_origin     BIGINT NOT NULL,
    board_token      TEXT,
    board_token_at   BIGINT,
    board_message_id BIGINT
);
CREATE INDEX live_contests ON contests (channel_id) WHERE is_live = 1;
CREATE INDEX contests_by_due ON contests (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    contest_id    BIGINT NOT NULL REFERENCES contests (id),
    seat          BIGINT NOT NULL,
    player_id     BIGINT NOT NULL,
    -- The id that their game has or will have. NULL while they are only invited.
    ticket        BIGINT,
    -- The secret that they have set, until play begins.
    secret        TEXT,
    final_rank    BIGINT,
    rating_before BIGINT,
    rating_after  BIGINT,
    PRIMARY KEY (contest_id, seat)
) WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player_id, contest_id);

-- Glicko-2, in millionths.
CREATE TABLE ratings (
    server_id  BIGINT NOT NULL,
    season     BIGINT NOT NULL,
    player_id  BIGINT NOT NULL,
    rating     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    rated_at   BIGINT NOT NULL,
    PRIMARY KEY (server_id, season, player_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (player_id);

-- Days are counted from the Unix epoch, in UTC.
CREATE TABLE dailies (
    kind   TEXT   NOT NULL,
    day    BIGINT NOT NULL,
    secret TEXT   NOT NULL,
    -- A logic puzzle's guesses, separated by spaces.
    givens TEXT   NOT NULL,
    PRIMARY KEY (kind, day)
) WITHOUT ROWID;

-- Moo's own guesses, in duels and logic puzzles, are those of player -1.
ALTER TABLE games ADD COLUMN contest_id BIGINT;
ALTER TABLE games ADD COLUMN daily_day BIGINT;
ALTER TABLE games ADD COLUMN daily_kind TEXT;
-- Of a solved daily: the guesses, or for logic the seconds.
ALTER TABLE games ADD COLUMN daily_score BIGINT;
CREATE INDEX games_by_contest ON games (contest_id) WHERE contest_id IS NOT NULL;
CREATE UNIQUE INDEX one_daily_try ON games (seat, daily_kind, daily_day) WHERE daily_day IS NOT NULL;

-- A player is on the daily boards of each server in which they have opened a daily puzzle.
CREATE TABLE daily_players (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id)
) WITHOUT ROWID;
CREATE INDEX daily_players_by_player ON daily_players (player_id);

CREATE TABLE streaks (
    player_id INTEGER PRIMARY KEY,
    days      BIGINT NOT NULL,
    best      BIGINT NOT NULL,
    last_day  BIGINT NOT NULL
);

-- The days on which the bot was down for a while.
CREATE TABLE outages (day INTEGER PRIMARY KEY);

-- When a process was last able to take requests for these shards, such as '0-3/16'.
CREATE TABLE uptimes (
    shards  TEXT   NOT NULL PRIMARY KEY,
    last_up BIGINT NOT NULL
) WITHOUT ROWID;

-- Other moments that all processes share.
CREATE TABLE clocks (
    name TEXT   NOT NULL PRIMARY KEY,
    time BIGINT NOT NULL
) WITHOUT ROWID;

-- A seat can now hold dailies and contests beside its one plain game, and SQLite cannot drop a
-- constraint in place. A daily's channel is the one in which its player last opened it.
CREATE TABLE open_games (
    game_id          INTEGER PRIMARY KEY REFERENCES games (id),
    seat             BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    -- 0 for the seat's plain game, and otherwise the game's id.
    slot             BIGINT NOT NULL,
    focus_id         BIGINT NOT NULL,
    due_at           BIGINT,
    board_origin     BIGINT,
    board_token      TEXT,
    board_token_at   BIGINT,
    board_message_id BIGINT,
    UNIQUE (channel_id, seat, slot)
);
INSERT INTO open_games
SELECT game_id, seat, channel_id, 0, focus_id, due_at, board_origin, board_token, board_token_at,
       board_message_id
FROM running_games;
DROP TABLE running_games;
ALTER TABLE open_games RENAME TO running_games;
CREATE INDEX running_games_by_due ON running_games (due_at);
