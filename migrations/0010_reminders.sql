-- A daily direct message that a player has asked for.
CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY,
    -- In UTC.
    hour      BIGINT NOT NULL,
    language  TEXT   NOT NULL,
    -- NULL while it is off.
    due_at    BIGINT,
    -- The last day on which one went out.
    sent_on   BIGINT,
    -- Whether it is off because Discord would not deliver it.
    is_dm_closed BIGINT NOT NULL
);
CREATE INDEX reminders_by_due ON reminders (due_at);
