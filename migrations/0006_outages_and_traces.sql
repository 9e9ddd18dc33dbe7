-- Whether the bot has a user in the server. NULL until Discord has said.
ALTER TABLE servers ADD COLUMN has_bot BIGINT;
-- These were also set for servers that only installed the commands, which were then taken to have
-- removed the bot. From here on only Discord's list of the bot's servers sets them.
UPDATE servers SET seen_at = NULL, left_at = NULL;

-- When each shard was last able to take requests.
CREATE TABLE shard_uptimes (
    shard   INTEGER PRIMARY KEY,
    total   BIGINT NOT NULL,
    last_up BIGINT NOT NULL
);
INSERT INTO shard_uptimes SELECT 0, 1, last_up FROM uptimes ORDER BY last_up DESC LIMIT 1;
DROP TABLE uptimes;

-- The days on which a shard that a player plays on was down, while others were up.
CREATE TABLE excused_days (
    player_id BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;

-- What outlasts a player's deletion for some days, so that deleting gains nothing. `hash` is keyed
-- with `trace_key`, and covers the player's id and what the trace is about.
CREATE TABLE traces (
    hash       TEXT   NOT NULL,
    value      TEXT   NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX traces_by_hash ON traces (hash);
CREATE INDEX traces_by_expiry ON traces (expires_at);

-- One row, made at the first deletion that leaves a trace.
CREATE TABLE trace_key (id INTEGER PRIMARY KEY, secret TEXT NOT NULL);
