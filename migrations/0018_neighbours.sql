-- A cup is ranked when it is read, so that the others move up when a cheat is taken out. A void
-- entry has no result: its player was removed, or was banned when the cup closed.
ALTER TABLE cup_entries ADD COLUMN is_void BIGINT NOT NULL DEFAULT 0;
UPDATE cup_entries SET is_void = 1
WHERE final_rank IS NULL AND cup_id IN (SELECT id FROM cups WHERE phase = 'closed');
ALTER TABLE cup_entries DROP COLUMN final_rank;
CREATE INDEX running_rounds ON games (cup_id) WHERE cup_id IS NOT NULL AND outcome IS NULL;

-- A board can owe a new message: a cup's podium, whose kind is 'podium', or a contest's result.
-- `claimed_at` is the first attempt that may have reached Discord.
ALTER TABLE live_boards ADD COLUMN owes_post BIGINT NOT NULL DEFAULT 0;
ALTER TABLE live_boards ADD COLUMN claimed_at BIGINT;
INSERT INTO live_boards (kind, id, server_id, channel_id, day, revision, due_at, language,
                         bot_is_present, drawn_at, board_origin, owes_post)
SELECT 'podium', b.id, b.server_id, b.channel_id, b.day, 0, c.due_at, b.language, 1, 0, 0, 1
FROM cups c JOIN live_boards b ON b.kind = 'cup' AND b.id = c.id
WHERE c.owes_post = 1 AND b.bot_is_present = 1 AND c.closes_at - c.opens_at >= 1800000;
ALTER TABLE cups DROP COLUMN owes_post;
CREATE INDEX live_boards_by_drawing ON live_boards (drawn_at) WHERE due_at IS NOT NULL;

-- The days on which only some shards were down, which excuse their servers' streaks.
CREATE TABLE shard_outages (
    day         BIGINT NOT NULL,
    total       BIGINT NOT NULL,
    first_shard BIGINT NOT NULL,
    last_shard  BIGINT NOT NULL,
    PRIMARY KEY (day, total, first_shard, last_shard)
) WITHOUT ROWID;

-- The channels where a result was shared before `shared_in`, with a space on each side.
ALTER TABLE games ADD COLUMN shared_before TEXT;

-- The request that last blocked a word.
ALTER TABLE servers ADD COLUMN last_block BIGINT NOT NULL DEFAULT 0;
