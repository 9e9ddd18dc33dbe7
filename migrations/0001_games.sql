-- Times are milliseconds since the Unix epoch. Ids are Discord's. Flags are 0 or 1.

-- A direct message has no server, and is stored as server 0.
CREATE TABLE names (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    name      TEXT   NOT NULL,
    PRIMARY KEY (player_id, server_id)
) WITHOUT ROWID;

CREATE TABLE games (
    id           INTEGER PRIMARY KEY,
    server_id    BIGINT NOT NULL,
    channel_id   BIGINT NOT NULL,
    mode         TEXT   NOT NULL,
    -- The player of a solo game, or 0 for the channel's. A seat holds one running game.
    seat         BIGINT NOT NULL,
    starter_id   BIGINT NOT NULL,
    private      BIGINT NOT NULL,
    for_newcomer BIGINT NOT NULL,
    kind         TEXT   NOT NULL,
    length       BIGINT NOT NULL,
    attempts     BIGINT NOT NULL,
    repeats      BIGINT NOT NULL,
    leading_zero BIGINT NOT NULL,
    hard         BIGINT NOT NULL,
    secret       TEXT   NOT NULL,
    started_at   BIGINT NOT NULL,
    outcome      TEXT,
    ended_at     BIGINT
);
CREATE INDEX games_by_seat ON games (channel_id, seat, id);

-- What a game needs only while it runs. It is kept apart so that the pages which every guess
-- writes stay few, however many games have ended.
CREATE TABLE running_games (
    game_id          INTEGER PRIMARY KEY REFERENCES games (id),
    seat             BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    -- The game that the seat's player last turned to in this channel.
    focus_id         BIGINT NOT NULL,
    -- When the sweeper must next look at this game.
    due_at           BIGINT NOT NULL,
    board_origin     BIGINT NOT NULL,
    board_token      TEXT,
    board_token_at   BIGINT,
    board_message_id BIGINT,
    UNIQUE (seat, channel_id)
);
CREATE INDEX running_games_by_due ON running_games (due_at);

CREATE TABLE moves (
    game_id   BIGINT NOT NULL REFERENCES games (id),
    round     BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    guess     TEXT   NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, round)
) WITHOUT ROWID;

-- One row per player of each finished game.
CREATE TABLE results (
    player_id BIGINT NOT NULL,
    ended_at  BIGINT NOT NULL,
    game_id   BIGINT NOT NULL REFERENCES games (id),
    server_id BIGINT NOT NULL,
    kind      TEXT   NOT NULL,
    won       BIGINT NOT NULL,
    guesses   BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    -- Hundredths of a guess; NULL where the result was shared with others.
    over_par  BIGINT,
    PRIMARY KEY (player_id, ended_at, game_id)
) WITHOUT ROWID;

-- Running totals of `results`, so that a leaderboard is a walk along one index.
CREATE TABLE standings (
    player_id   BIGINT NOT NULL,
    server_id   BIGINT NOT NULL,
    -- A week's Monday as YYYYMMDD, a month as YYYYMM, or 0 for all time.
    period      BIGINT NOT NULL,
    -- A kind of game, or 'both'.
    kind        TEXT   NOT NULL,
    points      BIGINT NOT NULL,
    wins        BIGINT NOT NULL,
    rated_games BIGINT NOT NULL,
    over_par    BIGINT NOT NULL,
    -- NULL until there are enough rated games.
    average     BIGINT,
    PRIMARY KEY (player_id, server_id, period, kind)
) WITHOUT ROWID;
CREATE INDEX standings_by_points ON standings (server_id, period, kind, points DESC, player_id)
    WHERE points > 0;
CREATE INDEX standings_by_wins ON standings (server_id, period, kind, wins DESC, player_id)
    WHERE wins > 0;
CREATE INDEX standings_by_average ON standings (server_id, period, kind, average, player_id)
    WHERE average IS NOT NULL;

-- Recent requests that changed a game, so that one delivered twice plays once.
CREATE TABLE receipts (
    request_id INTEGER PRIMARY KEY,
    handled_at BIGINT NOT NULL
);
