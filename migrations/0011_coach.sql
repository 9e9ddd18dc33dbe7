-- Names the facts that a hint gave, separated by spaces, so that no later hint repeats one.
-- In a logic puzzle `grade` counts the steps that have been shown.
ALTER TABLE hints ADD COLUMN facts TEXT NOT NULL DEFAULT '';

-- If set, `secret` is one of the secrets that fit, and each guess may replace it.
ALTER TABLE games ADD COLUMN adversary BIGINT NOT NULL DEFAULT 0;

-- Of a logic puzzle that is no daily: its level, and once solved, what it adds to the puzzle board.
ALTER TABLE games ADD COLUMN level TEXT;
ALTER TABLE games ADD COLUMN puzzle_points BIGINT;
CREATE INDEX solved_puzzles ON games (server_id, ended_at) WHERE puzzle_points IS NOT NULL;
