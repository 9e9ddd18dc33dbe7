-- When a banned player deletes their data, a trace takes the place of this row.
CREATE TABLE bans (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id)
) WITHOUT ROWID;
CREATE INDEX bans_by_player ON bans (player_id);
ALTER TABLE servers ADD COLUMN has_bans BIGINT NOT NULL DEFAULT 0;

-- The latest changes that a server's admins made.
CREATE TABLE admin_log (
    request_id INTEGER PRIMARY KEY,
    server_id  BIGINT NOT NULL,
    admin_id   BIGINT NOT NULL,
    command    TEXT   NOT NULL,
    target_id  BIGINT,
    subject    TEXT,
    made_at    BIGINT NOT NULL
);
CREATE INDEX admin_log_by_server ON admin_log (server_id);
CREATE INDEX admin_log_by_admin ON admin_log (admin_id);
CREATE INDEX admin_log_by_target ON admin_log (target_id);

-- Who called it off, or gave it up for the whole channel.
ALTER TABLE games ADD COLUMN ender_id BIGINT;
ALTER TABLE contests ADD COLUMN ender_id BIGINT;
CREATE INDEX games_by_ender ON games (ender_id) WHERE ender_id IS NOT NULL;
CREATE INDEX contests_by_ender ON contests (ender_id) WHERE ender_id IS NOT NULL;
