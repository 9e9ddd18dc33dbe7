-- A server that has been played in keeps the language of its words, whatever its locale.
INSERT INTO servers (id) SELECT DISTINCT server_id FROM games WHERE server_id <> 0 ON CONFLICT DO NOTHING;
-- The locale that it last had. NULL until it is first played in, and empty if it is not yet known.
ALTER TABLE servers ADD COLUMN locale TEXT;
UPDATE servers SET locale = ''
WHERE language IS NOT NULL OR id IN (SELECT server_id FROM games UNION SELECT server_id FROM daily_posts);

-- Whether `rules` named the language of words. If not, they follow the server's language.
ALTER TABLE servers ADD COLUMN are_words_named BIGINT NOT NULL DEFAULT 0;
UPDATE servers SET are_words_named = 1 WHERE word_language <> COALESCE(language, '');

ALTER TABLE servers ADD COLUMN is_zone_chosen BIGINT NOT NULL DEFAULT 0;
UPDATE servers SET is_zone_chosen = 1 WHERE zone <> 'UTC' OR id IN (SELECT server_id FROM daily_posts);

-- A player's own zone, which changes as a server's does.
ALTER TABLE player_settings ADD COLUMN zone TEXT;
ALTER TABLE player_settings ADD COLUMN held_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE player_settings ADD COLUMN held_until BIGINT NOT NULL DEFAULT 0;
