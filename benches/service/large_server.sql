CREATE TEMPORARY TABLE days (day BIGINT, week BIGINT, month BIGINT);
INSERT INTO days VALUES $DAYS;
CREATE TEMPORARY TABLE people (p BIGINT);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $PLAYERS)
INSERT INTO people SELECT $FIRST + i FROM n;
CREATE TEMPORARY TABLE periods AS
SELECT week AS period FROM days UNION SELECT month FROM days UNION SELECT 0;

INSERT INTO servers (id) VALUES (1);
INSERT INTO names SELECT p, 1, 'Player ' || p FROM people;
INSERT INTO daily_players (server_id, player_id) SELECT 1, p FROM people;
INSERT INTO streaks SELECT p, 1 + p % 365, 365, $TODAY, 1 + p % 365, $TODAY, '' FROM people;
INSERT INTO ratings SELECT 1, 1, p, (1200 + p % 601) * 1000000, 90000000, 60000, 0 FROM people;
INSERT INTO daily_servers VALUES (1, $TODAY, 365, 365, $TODAY, 365, $TODAY, '');

INSERT INTO games (id, server_id, channel_id, mode, owner_id, starter_id, private, for_newcomer,
                   kind, length, attempts, repeats, leading_zero, hard, secret, started_at, outcome,
                   ended_at, daily_day, daily_kind, daily_score, is_open_to_friends)
SELECT (day * 100000 + p - $FIRST) * 3 + k.column1, 1, p % 50, 'daily', p, p, 1, 0,
       'numbers', 4, 10, 0, 0, 0, '8049', day * 86400000, 'won',
       day * 86400000 + (p - $FIRST) * 3 + k.column1, day, k.column2, 3 + (p * day) % 7, 1
FROM days CROSS JOIN people CROSS JOIN (VALUES (0, 'numbers'), (1, 'words'), (2, 'logic')) AS k
WHERE (p + day) % 3 = k.column1 OR day >= $TODAY - 1
ORDER BY day, p, k.column1;

INSERT INTO moves
SELECT id, m.column1, owner_id, m.column2, ended_at
FROM games CROSS JOIN (VALUES (1, '1234'), (2, '1567'), (3, '2890'), (4, '3570'), (5, '8049')) AS m
WHERE daily_day >= $TODAY - 1;
INSERT INTO daily_entries (server_id, day, edition, player_id, game_id, outcome, ended_at, score, is_in_league, is_void)
SELECT 1, daily_day, daily_kind, owner_id, id, outcome, ended_at, daily_score, 1, 0 FROM games;
INSERT INTO participants SELECT owner_id, id FROM games;
INSERT INTO results SELECT owner_id, ended_at, id, 1, kind, 1, daily_score, 100, 0 FROM games;

-- PostgreSQL keeps rows in the order in which they come, which in play is one period after another.
INSERT INTO standings
SELECT 1, b.column1, period, p, b.column2, 1 + p * p % 9973, 1 + p % 300, 300, p % 60000 - 20000
FROM (VALUES ('games', 'numbers'), ('games', 'words'),
             ('league-numbers', 'all'), ('league-words', 'all'), ('league-logic', 'all'),
             ('puzzles', 'easy'), ('puzzles', 'medium'), ('puzzles', 'hard')) AS b
CROSS JOIN periods CROSS JOIN people
WHERE b.column1 <> 'puzzles' OR period IN (SELECT week FROM days WHERE day = $TODAY)
   OR period IN (SELECT month FROM days WHERE day = $TODAY) OR period = 0
ORDER BY period, p;
