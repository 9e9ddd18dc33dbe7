-- A hint that a player took while `round` was the next to be played. Grade 1 is a deduction, and
-- grade 2 a suggested guess.
CREATE TABLE hints (
    game_id   BIGINT NOT NULL REFERENCES games (id),
    round     BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    grade     BIGINT NOT NULL,
    PRIMARY KEY (game_id, round, player_id, grade)
) WITHOUT ROWID;
