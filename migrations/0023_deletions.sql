-- A deletion that a player has confirmed, until it is done.
CREATE TABLE deletions (
    player_id    INTEGER PRIMARY KEY,
    -- The id that takes their place in shared games.
    anonymous_id BIGINT NOT NULL,
    due_at       BIGINT NOT NULL
);

-- Earlier deletions have left traces in the file, which a rebuild clears.
INSERT INTO clocks (name, time)
SELECT 'oldest_unerased_deletion', last_up FROM shard_uptimes ORDER BY last_up DESC LIMIT 1;
