-- Running totals, by which a board is ranked when it is read. A board's rows lie together, and no
-- index holds a figure, so the end of a game writes one page for each period.
CREATE TABLE totals (
    server_id      BIGINT NOT NULL,
    -- 'games', 'puzzles', 'league', or one daily's league, such as 'league-words'.
    board          TEXT   NOT NULL,
    -- A week's Monday as YYYYMMDD, a month as YYYYMM, or season N as 1 - N. Only games have seasons.
    period         BIGINT NOT NULL,
    player_id      BIGINT NOT NULL,
    -- The kind of game, the level of the puzzles, or 'all' for the league.
    kind           TEXT   NOT NULL,
    points         BIGINT NOT NULL,
    wins           BIGINT NOT NULL DEFAULT 0,
    -- The games that count toward the average, and their hundredths of a guess over par.
    averaged_games BIGINT NOT NULL DEFAULT 0,
    over_par       BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, board, period, player_id, kind)
) WITHOUT ROWID;

INSERT INTO totals
SELECT server_id, 'games', period, player_id, kind, points, wins, rated_games, over_par
FROM standings WHERE kind <> 'both' ORDER BY 1, 3, 4, 5;

-- The two databases share no function for dates, so this counts them out from 2020-01-01, which is
-- day 18262, until 2099.
CREATE TABLE calendar (day INTEGER PRIMARY KEY, ymd BIGINT NOT NULL);
WITH RECURSIVE dates (day, y, m, d) AS (
    SELECT 18262, 2020, 1, 1
    UNION ALL
    SELECT day + 1,
           CASE WHEN m = 12 AND d = 31 THEN y + 1 ELSE y END,
           CASE WHEN d < CASE WHEN m = 2 THEN CASE WHEN y % 4 = 0 THEN 29 ELSE 28 END
                              WHEN m IN (4, 6, 9, 11) THEN 30 ELSE 31 END
                THEN m ELSE m % 12 + 1 END,
           CASE WHEN d < CASE WHEN m = 2 THEN CASE WHEN y % 4 = 0 THEN 29 ELSE 28 END
                              WHEN m IN (4, 6, 9, 11) THEN 30 ELSE 31 END
                THEN d + 1 ELSE 1 END
    FROM dates WHERE y < 2099
)
INSERT INTO calendar SELECT day, y * 10000 + m * 100 + d FROM dates;

-- Each player's league points in each week, in two parts if the week crosses into another month.
CREATE TABLE league_parts AS
SELECT server_id, board, player_id, monday.ymd AS week, today.ymd / 100 AS month,
       COUNT(*) AS days, SUM(points) AS points, MIN(points) AS worst
FROM (SELECT server_id, board, player_id, day,
             SUM(CASE WHEN spare IS NULL THEN 1 WHEN spare > 3 THEN 6
                      WHEN spare < 0 THEN 3 ELSE 3 + spare END) AS points
      FROM (SELECT p.server_id, p.player_id, g.daily_day AS day,
                   CASE is_overall WHEN 1 THEN 'league' ELSE 'league-' || g.daily_kind END AS board,
                   CASE WHEN g.daily_kind = 'logic' THEN (300 - g.daily_score) / 60
                        ELSE 8 - g.daily_score END AS spare
            FROM daily_players p
            JOIN games g ON g.owner_id = p.player_id AND g.daily_day >= p.since_day
            CROSS JOIN (SELECT 0 AS is_overall UNION ALL SELECT 1) AS leagues
            WHERE g.outcome IN ('won', 'lost', 'given_up')) AS puzzles
      GROUP BY server_id, board, player_id, day) AS played
JOIN calendar today ON today.day = played.day
JOIN calendar monday ON monday.day = played.day - (played.day + 3) % 7
GROUP BY server_id, board, player_id, monday.ymd, today.ymd / 100;

-- A whole week drops its worst day.
INSERT INTO totals (server_id, board, period, player_id, kind, points)
SELECT server_id, board, week, player_id, 'all',
       SUM(points) - CASE WHEN SUM(days) = 7 THEN MIN(worst) ELSE 0 END
FROM league_parts GROUP BY server_id, board, week, player_id;
INSERT INTO totals (server_id, board, period, player_id, kind, points)
SELECT server_id, board, 0, player_id, 'all', SUM(points)
FROM totals WHERE board <> 'games' GROUP BY server_id, board, player_id;
INSERT INTO totals (server_id, board, period, player_id, kind, points)
SELECT server_id, board, month, player_id, 'all',
       SUM(points - CASE WHEN days = 7 THEN worst ELSE 0 END)
FROM league_parts GROUP BY server_id, board, month, player_id;

INSERT INTO totals (server_id, board, period, player_id, kind, points)
SELECT server_id, 'puzzles', period, owner_id, level, SUM(puzzle_points)
FROM (SELECT g.server_id, g.owner_id, g.level, g.puzzle_points,
             CASE span WHEN 1 THEN monday.ymd WHEN 2 THEN today.ymd / 100 ELSE 0 END AS period
      FROM games g
      JOIN calendar today ON today.day = g.ended_at / 86400000
      JOIN calendar monday ON monday.day = today.day - (today.day + 3) % 7
      CROSS JOIN (SELECT 1 AS span UNION ALL SELECT 2 UNION ALL SELECT 3) AS spans
      WHERE g.puzzle_points > 0 AND g.server_id <> 0) AS solved
GROUP BY server_id, period, owner_id, level;

DROP TABLE league_parts;
DROP TABLE calendar;
DROP INDEX solved_puzzles;
DROP TABLE standings;
ALTER TABLE totals RENAME TO standings;
CREATE INDEX standings_by_player ON standings (player_id);

-- One day's tries lie together, so that ranking them reads few pages.
DROP INDEX one_daily_try;
CREATE UNIQUE INDEX one_daily_try ON games (daily_day, daily_kind, owner_id)
    WHERE daily_day IS NOT NULL;
CREATE INDEX dailies_by_owner ON games (owner_id, daily_day, daily_kind, daily_score)
    WHERE daily_day IS NOT NULL;

ALTER TABLE traces RENAME TO tombstones;
ALTER TABLE trace_key RENAME TO tombstone_key;
