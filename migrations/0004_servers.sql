-- House rules, and whether the bot is still in the server. Lists are separated by spaces.
CREATE TABLE servers (
    id            INTEGER PRIMARY KEY,
    kind          TEXT,
    length        BIGINT,
    attempts      BIGINT,
    repeats       BIGINT,
    leading_zero  BIGINT,
    hard          BIGINT,
    hints         BIGINT NOT NULL DEFAULT 1,
    pause_seconds BIGINT NOT NULL DEFAULT 0,
    channels      TEXT   NOT NULL DEFAULT '',
    blocked_words TEXT   NOT NULL DEFAULT '',
    allowed_words TEXT   NOT NULL DEFAULT '',
    language      TEXT,
    -- In `standings`, season N is the period 1 - N.
    season        BIGINT NOT NULL DEFAULT 1,
    -- When the bot was last known to be a member, and when it was first missed after that.
    seen_at       BIGINT,
    left_at       BIGINT
);

CREATE TABLE daily_posts (
    server_id  INTEGER PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    -- The language of the server's locale, which a post has no interaction to learn from.
    language   TEXT   NOT NULL,
    -- NULL once posting has stopped, and then `fault` says why.
    due_at     BIGINT,
    fault      TEXT,
    -- Set while it is not known whether the post went out.
    claimed_at BIGINT
);
CREATE INDEX daily_posts_by_due ON daily_posts (due_at);

-- A draft is an upload that waits for an admin's leave to replace the list of the same name.
CREATE TABLE word_lists (
    id        INTEGER PRIMARY KEY,
    server_id BIGINT NOT NULL,
    -- The name as letters alone, by which the list is found.
    name_key  TEXT   NOT NULL,
    is_draft  BIGINT NOT NULL,
    name      TEXT   NOT NULL,
    size      BIGINT NOT NULL,
    words     TEXT   NOT NULL,
    UNIQUE (server_id, name_key, is_draft)
);
-- The name of the list that the secret came from. The game needs nothing else of it.
ALTER TABLE games ADD COLUMN list TEXT;

CREATE TABLE hidden_players (player_id INTEGER PRIMARY KEY);
-- Repeated here so that counting a rank stays a walk along one index.
ALTER TABLE standings ADD COLUMN is_hidden BIGINT NOT NULL DEFAULT 0;
DROP INDEX standings_by_points;
DROP INDEX standings_by_wins;
DROP INDEX standings_by_average;
CREATE INDEX standings_by_points
    ON standings (server_id, period, kind, is_hidden, points DESC, player_id) WHERE points > 0;
CREATE INDEX standings_by_wins
    ON standings (server_id, period, kind, is_hidden, wins DESC, player_id) WHERE wins > 0;
CREATE INDEX standings_by_average
    ON standings (server_id, period, kind, is_hidden, average, player_id) WHERE average IS NOT NULL;

-- The rest is there so that a player's or a server's rows can be found without reading them all.
CREATE TABLE participants (
    player_id BIGINT NOT NULL,
    game_id   BIGINT NOT NULL,
    PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
INSERT INTO participants
SELECT starter_id, id FROM games
UNION
SELECT m.player_id, g.id FROM games g JOIN moves m ON m.game_id = g.id WHERE g.seat = 0;

CREATE INDEX participants_by_game ON participants (game_id);
CREATE INDEX games_by_server ON games (server_id);
CREATE INDEX contests_by_server ON contests (server_id);
CREATE INDEX names_by_server ON names (server_id);
CREATE INDEX results_by_game ON results (game_id);
