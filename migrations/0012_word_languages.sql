-- The language of a game's words. NULL is English, or for a list no language in particular.
ALTER TABLE games ADD COLUMN word_language TEXT;
ALTER TABLE contests ADD COLUMN word_language TEXT;
ALTER TABLE servers ADD COLUMN word_language TEXT;
