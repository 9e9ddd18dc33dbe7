CREATE TABLE cups (
    id               INTEGER PRIMARY KEY,
    server_id        BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    name             TEXT   NOT NULL,
    list             TEXT,
    kind             TEXT   NOT NULL,
    length           BIGINT NOT NULL,
    attempts         BIGINT NOT NULL,
    repeats          BIGINT NOT NULL,
    leading_zero     BIGINT NOT NULL,
    hard             BIGINT NOT NULL,
    word_language    TEXT,
    -- A line for each round: its length, its secret and any meaning, between spaces.
    secrets          TEXT   NOT NULL,
    phase            TEXT   NOT NULL,
    is_live          BIGINT NOT NULL,
    opens_at         BIGINT NOT NULL,
    closes_at        BIGINT NOT NULL,
    ender_id         BIGINT,
    -- Set from its close until its podium has been posted.
    owes_post        BIGINT NOT NULL DEFAULT 0,
    -- The rest is the state of its card, as in `cards`.
    revision         BIGINT NOT NULL DEFAULT 0,
    due_at           BIGINT,
    language         TEXT,
    bot_is_present   BIGINT,
    drawn_revision   BIGINT,
    drawn_at         BIGINT,
    board_origin     BIGINT,
    board_token      TEXT,
    board_token_at   BIGINT,
    board_message_id BIGINT
);
CREATE INDEX cups_by_server ON cups (server_id);
CREATE INDEX cups_by_due ON cups (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX cups_by_ender ON cups (ender_id) WHERE ender_id IS NOT NULL;

CREATE TABLE cup_entries (
    cup_id      BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    -- The guesses of each round that has ended, or - for a lost one, between spaces.
    rounds      TEXT   NOT NULL,
    -- These follow from the rounds, and are here to rank by. The time is in milliseconds.
    cost        BIGINT NOT NULL,
    time_taken  BIGINT NOT NULL,
    solved      BIGINT NOT NULL,
    is_finished BIGINT NOT NULL,
    -- Set when the cup closes, except for a player who is banned then.
    final_rank  BIGINT,
    PRIMARY KEY (cup_id, player_id)
) WITHOUT ROWID;
CREATE INDEX cup_entries_by_player ON cup_entries (player_id);

ALTER TABLE games ADD COLUMN cup_id BIGINT;
ALTER TABLE games ADD COLUMN cup_round BIGINT;
ALTER TABLE games ADD COLUMN cup_rounds BIGINT;
CREATE UNIQUE INDEX games_by_cup ON games (cup_id, owner_id, cup_round) WHERE cup_id IS NOT NULL;
