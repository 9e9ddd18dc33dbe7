-- What a player has jotted down in a running game. The row goes when the game ends.
CREATE TABLE scratchpads (
    game_id     BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    -- Such as "+4 -7 1=8": 4 is in, 7 is out, and 8 is pinned to the first place.
    notes       TEXT   NOT NULL,
    -- Each tap is the id of its interaction, a colon, and a digit or "<".
    taps        TEXT   NOT NULL,
    -- The interaction of the last Enter that played.
    entered_by  BIGINT,
    -- A refused guess, and how many guesses the player had made by then.
    draft       TEXT   NOT NULL,
    draft_turns BIGINT NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX scratchpads_by_player ON scratchpads (player_id);

CREATE TABLE player_settings (
    player_id      INTEGER PRIMARY KEY,
    prefers_keypad BIGINT NOT NULL
);
