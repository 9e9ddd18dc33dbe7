-- After a change of zone, this date lasts until this moment.
ALTER TABLE servers ADD COLUMN held_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN held_until BIGINT NOT NULL DEFAULT 0;

-- A try at a daily, once for each server in which it counts.
CREATE TABLE daily_entries (
    server_id    BIGINT NOT NULL,
    day          BIGINT NOT NULL,
    -- As in `games.daily_kind`.
    edition      TEXT   NOT NULL,
    player_id    BIGINT NOT NULL,
    game_id      BIGINT NOT NULL,
    outcome      TEXT,
    ended_at     BIGINT,
    score        BIGINT,
    -- Whether its points have been added to the league.
    is_in_league BIGINT NOT NULL DEFAULT 0,
    -- Set when an admin removes the player. The row stays, so that the try is not counted again.
    is_void      BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, day, edition, player_id)
) WITHOUT ROWID;
INSERT INTO daily_entries
SELECT p.server_id, daily_day, daily_kind, p.player_id, g.id, outcome, ended_at, daily_score,
       CASE WHEN outcome IN ('won', 'lost', 'given_up') AND daily_day >= since_day THEN 1 ELSE 0 END, 0
FROM daily_players p JOIN games g ON g.owner_id = p.player_id AND daily_day IS NOT NULL
WHERE COALESCE(outcome, '') <> 'called_off'
ORDER BY 1, 2, 3, 4;
CREATE INDEX daily_entries_by_player ON daily_entries (player_id, day);
ALTER TABLE daily_players DROP COLUMN since_day;

-- `days`, `best` and `last_day` are the streak. It is worked out from what it was on `settled_day`
-- and from the dates after that, which may come in any order.
CREATE TABLE daily_servers (
    server_id    INTEGER PRIMARY KEY,
    -- The latest date of which a daily has been opened or counted there.
    opened_day   BIGINT NOT NULL,
    days         BIGINT NOT NULL DEFAULT 0,
    best         BIGINT NOT NULL DEFAULT 0,
    last_day     BIGINT NOT NULL DEFAULT 0,
    settled_days BIGINT NOT NULL DEFAULT 0,
    settled_day  BIGINT NOT NULL DEFAULT 0,
    recent_days  TEXT   NOT NULL DEFAULT ''
);

-- A last day that was excused, and may still be played, must be free to count.
UPDATE streaks SET last_day = last_day - 1
WHERE (saved_days < 2 OR last_day >= (SELECT MAX(day) FROM dailies)) AND NOT EXISTS (
    SELECT 1 FROM games
    WHERE owner_id = streaks.player_id AND daily_day = streaks.last_day AND daily_score IS NOT NULL);
ALTER TABLE streaks DROP COLUMN saved_days;
ALTER TABLE streaks DROP COLUMN saves_from;
ALTER TABLE streaks ADD COLUMN settled_days BIGINT NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN settled_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN recent_days TEXT NOT NULL DEFAULT '';
UPDATE streaks SET settled_days = days, settled_day = last_day;

-- The rest takes time zones, and is done by `store/upgrade.rs` before anything else is read.
CREATE TABLE upgrading_servers (
    id             INTEGER PRIMARY KEY,
    zone           TEXT NOT NULL,
    word_languages TEXT NOT NULL,
    earlier_zones  TEXT NOT NULL,
    solved_days    TEXT NOT NULL,
    outage_days    TEXT NOT NULL
);
INSERT INTO upgrading_servers
SELECT server_id, COALESCE(zone, 'UTC'), COALESCE(word_languages, ''), COALESCE(earlier_zones, ''),
       COALESCE((SELECT string_agg(CAST(day AS TEXT), ' ') FROM solved_days d
                 WHERE d.server_id = used.server_id), ''),
       COALESCE((SELECT string_agg(day || '=*', ' ') FROM outages), '') || ' ' ||
       COALESCE((SELECT string_agg(day || '=' || o.zone, ' ') FROM local_outages o
                 WHERE (used.server_id >> 22) % total BETWEEN first_shard AND last_shard), '')
FROM (SELECT server_id FROM daily_players UNION SELECT server_id FROM solved_days
      UNION SELECT server_id FROM word_lists UNION SELECT id FROM servers WHERE earlier_zones <> ''
      UNION SELECT server_id FROM live_boards WHERE kind = 'card') AS used
LEFT JOIN servers ON id = server_id;
ALTER TABLE servers DROP COLUMN earlier_zones;
DROP TABLE solved_days;
DROP TABLE local_outages;
DROP TABLE excused_days;

-- The times in which players could not reach Moo for a day or so.
CREATE TABLE long_outages (
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (began_at, ended_at)
) WITHOUT ROWID;
INSERT INTO long_outages SELECT day * 86400000, (day + 1) * 86400000 FROM outages;
DROP TABLE outages;

-- The overall league is gone. Each puzzle keeps its own.
DELETE FROM standings WHERE board = 'league';
