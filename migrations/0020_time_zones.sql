ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
-- Both are lists with spaces between: the moment at which a zone was left and that zone, as
-- 1800000000000=Asia/Seoul, and the first day of a daily word's language, as 20819=ko.
ALTER TABLE servers ADD COLUMN earlier_zones TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN word_languages TEXT NOT NULL DEFAULT '';
UPDATE servers
SET word_languages = (SELECT COALESCE(MAX(day), 0) + 1 FROM dailies) || '=' || word_language
WHERE word_language <> 'en';

ALTER TABLE live_boards ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE reminders ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

-- When the player last opened a daily there, and when a date that they have played elsewhere begins.
ALTER TABLE daily_players ADD COLUMN opened_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE daily_players ADD COLUMN due_at BIGINT;
CREATE INDEX daily_players_by_due ON daily_players (due_at) WHERE due_at IS NOT NULL;

-- A daily word in another language has a kind such as 'words-ko'. Only a player's first word of a
-- date earns points.
ALTER TABLE games ADD COLUMN is_extra_word BIGINT NOT NULL DEFAULT 0;

ALTER TABLE excused_days ADD COLUMN was_cut_short BIGINT NOT NULL DEFAULT 0;

-- The dates of each zone that an outage of these shards touched.
CREATE TABLE local_outages (
    day         BIGINT NOT NULL,
    zone        TEXT   NOT NULL,
    total       BIGINT NOT NULL,
    first_shard BIGINT NOT NULL,
    last_shard  BIGINT NOT NULL,
    PRIMARY KEY (day, zone, total, first_shard, last_shard)
) WITHOUT ROWID;
INSERT INTO local_outages SELECT day, 'UTC', total, first_shard, last_shard FROM shard_outages;
DROP TABLE shard_outages;
CREATE INDEX excused_days_by_day ON excused_days (day);

ALTER TABLE daily_posts ADD COLUMN posted_at BIGINT;
