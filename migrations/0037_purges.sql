-- A purge goes through a server's dailies by date. In an index that begins with the player, each of
-- them would be on another page.
DROP INDEX games_by_seat;
CREATE INDEX games_by_seat ON games (channel_id, owner_id, id) WHERE daily_day IS NULL;

DROP INDEX daily_entries_by_player;
CREATE INDEX daily_entries_by_day ON daily_entries (day, player_id);
