-- Discord's hash of the avatar that a player had when they last opened a daily in the server.
ALTER TABLE daily_players ADD COLUMN avatar TEXT;
