-- The best few of a puzzle or a league are read in order, however many have played.
CREATE INDEX daily_entries_by_result ON daily_entries (
    server_id, day, edition,
    (COALESCE(score, CASE WHEN outcome IS NULL THEN 2000000000 ELSE 1000000000 END)),
    (COALESCE(ended_at, game_id))
);
CREATE INDEX leagues_by_points ON standings (server_id, board, period, points DESC, player_id) WHERE kind = 'all';
