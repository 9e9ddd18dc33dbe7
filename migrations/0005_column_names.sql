-- The player whose game it is, or 0 for a game that the channel shares.
ALTER TABLE games RENAME COLUMN seat TO owner_id;
ALTER TABLE running_games RENAME COLUMN seat TO owner_id;

-- An entrant's place in the list, counted from 0.
ALTER TABLE entrants RENAME COLUMN seat TO ordinal;
-- The id that their game has or will have. It is NULL while they are only invited.
ALTER TABLE entrants RENAME COLUMN ticket TO game_id;
