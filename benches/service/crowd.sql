-- A million finished games of five guesses in server 1, all in the current week. Player 1 has
-- played 10,000 of them, and 100,000 players share the rest. $NOW and the periods are filled in.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -500000;
BEGIN;

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000),
     owners AS (SELECT i, CASE WHEN i <= 10000 THEN 1 ELSE i % 100000 + 1 END AS player FROM n)
INSERT INTO games (id, server_id, channel_id, mode, owner_id, starter_id, private, for_newcomer, kind,
                   length, attempts, repeats, leading_zero, hard, secret, started_at, outcome,
                   ended_at)
SELECT i, 1, player % 50, 'solo', player, player, 0, 0, 'numbers', 4, 10, 0, 0, 0, '8049',
       $NOW - 1000000 + i, 'won', $NOW - 1000000 + i
FROM owners;

INSERT INTO moves (game_id, number, player_id, guess, played_at)
SELECT id, column1, owner_id, column2, ended_at
FROM games CROSS JOIN (VALUES (1, '1234'), (2, '1567'), (3, '2890'), (4, '3570'), (5, '8049'));

INSERT INTO participants (player_id, game_id) SELECT owner_id, id FROM games;

INSERT INTO names (player_id, server_id, name) SELECT DISTINCT owner_id, 1, 'Player ' || owner_id FROM games;

INSERT INTO results (player_id, ended_at, game_id, server_id, kind, won, guesses, points, over_par)
SELECT owner_id, ended_at, id, 1, 'numbers', 1, 3 + id % 7, 70 + id * id % 61, id * id % 601 - 200
FROM games;

INSERT INTO standings
SELECT 1, 'games', periods.column1, player_id, 'numbers', points, games, games, over_par
FROM (SELECT player_id, SUM(points) AS points, COUNT(*) AS games, SUM(over_par) AS over_par
      FROM results GROUP BY player_id)
CROSS JOIN (VALUES (0), ($MONTH), ($WEEK)) AS periods;

COMMIT;
