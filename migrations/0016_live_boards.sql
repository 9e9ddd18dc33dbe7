-- A public message that the sweeper keeps current: a contest's board, a cup's card, or a channel's
-- card of the day. A card's row goes when its day ends.
CREATE TABLE live_boards (
    -- 'contest', 'cup' or 'card', and the id of that contest, cup or channel.
    kind             TEXT   NOT NULL,
    id               BIGINT NOT NULL,
    server_id        BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    -- The day on which it was posted.
    day              BIGINT NOT NULL,
    -- Counts the changes to what it should show.
    revision         BIGINT NOT NULL,
    due_at           BIGINT,
    language         TEXT   NOT NULL,
    bot_is_present   BIGINT NOT NULL,
    -- What it does show, and when it was last redrawn.
    drawn_revision   BIGINT,
    drawn_at         BIGINT NOT NULL,
    board_origin     BIGINT NOT NULL,
    board_token      TEXT,
    board_token_at   BIGINT,
    board_message_id BIGINT,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;
CREATE INDEX live_boards_by_server ON live_boards (server_id, kind);
CREATE INDEX live_boards_by_due ON live_boards (kind, due_at) WHERE due_at IS NOT NULL;

INSERT INTO live_boards
SELECT 'card', channel_id, server_id, channel_id, day, revision, due_at, language, bot_is_present,
       drawn_revision, drawn_at, board_origin, board_token, board_token_at, board_message_id
FROM cards
UNION ALL
SELECT 'contest', id, server_id, channel_id, drawn_at / 86400000, revision, due_at, language,
       bot_is_present, drawn_revision, drawn_at, board_origin, board_token, board_token_at,
       board_message_id
FROM contests
UNION ALL
SELECT 'cup', id, server_id, channel_id, drawn_at / 86400000, revision, due_at, language,
       bot_is_present, drawn_revision, drawn_at, board_origin, board_token, board_token_at,
       board_message_id
FROM cups;

DROP TABLE cards;
ALTER TABLE contests DROP COLUMN board_message_id;
ALTER TABLE contests DROP COLUMN board_token_at;
ALTER TABLE contests DROP COLUMN board_token;
ALTER TABLE contests DROP COLUMN board_origin;
ALTER TABLE contests DROP COLUMN drawn_at;
ALTER TABLE contests DROP COLUMN drawn_revision;
ALTER TABLE contests DROP COLUMN bot_is_present;
ALTER TABLE contests DROP COLUMN language;
ALTER TABLE contests DROP COLUMN revision;
ALTER TABLE cups DROP COLUMN board_message_id;
ALTER TABLE cups DROP COLUMN board_token_at;
ALTER TABLE cups DROP COLUMN board_token;
ALTER TABLE cups DROP COLUMN board_origin;
ALTER TABLE cups DROP COLUMN drawn_at;
ALTER TABLE cups DROP COLUMN drawn_revision;
ALTER TABLE cups DROP COLUMN bot_is_present;
ALTER TABLE cups DROP COLUMN language;
ALTER TABLE cups DROP COLUMN revision;
