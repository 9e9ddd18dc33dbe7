-- A database as the release with two migrations left it, with two games running.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'games','2026-12-25 12:19:58',1,X'059B707725F383D68DBE5EA2BBDBA605ACAA42886B2CE06BCCF7952D3CE01CB15C854115F4D7B49C2FE58BCBB266AAD1',1287501);
INSERT INTO "_sqlx_migrations" VALUES(2,'hints','2026-12-25 12:19:58',1,X'DD55EA5C42009D67CC0A67CBE5714A8E77F118C6E7ABB8E3384535B1F53CDC348F0ED573F512549FFB007202CD9A1FE5',338202);
CREATE TABLE games (
    id           INTEGER PRIMARY KEY,
    server_id    BIGINT NOT NULL,
    channel_id   BIGINT NOT NULL,
    mode         TEXT   NOT NULL,
    seat         BIGINT NOT NULL,
    starter_id   BIGINT NOT NULL,
    private      BIGINT NOT NULL,
    for_newcomer BIGINT NOT NULL,
    kind         TEXT   NOT NULL,
    length       BIGINT NOT NULL,
    attempts     BIGINT NOT NULL,
    repeats      BIGINT NOT NULL,
    leading_zero BIGINT NOT NULL,
    hard         BIGINT NOT NULL,
    secret       TEXT   NOT NULL,
    started_at   BIGINT NOT NULL,
    outcome      TEXT,
    ended_at     BIGINT
);
INSERT INTO "games" VALUES(1585995519300206596,11,22,'solo',101,101,0,1,'numbers',4,10,0,0,0,'8049',1798201198174,'won',1798201198192);
INSERT INTO "games" VALUES(1585995519388286986,11,22,'channel',0,102,0,1,'numbers',4,10,0,0,0,'2759',1798201198195,NULL,NULL);
INSERT INTO "games" VALUES(1585995519413452814,11,22,'solo',101,101,0,0,'words',4,200,1,0,0,'BATH',1798201198201,NULL,NULL);
CREATE TABLE hints (
    game_id   BIGINT NOT NULL REFERENCES games (id),
    round     BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    grade     BIGINT NOT NULL,
    PRIMARY KEY (game_id, round, player_id, grade)
) WITHOUT ROWID;
INSERT INTO "hints" VALUES(1585995519413452814,2,101,1);
CREATE TABLE moves (
    game_id   BIGINT NOT NULL REFERENCES games (id),
    round     BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    guess     TEXT   NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, round)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1585995519300206596,1,101,'1234',1798201198189);
INSERT INTO "moves" VALUES(1585995519300206596,2,101,'8049',1798201198192);
INSERT INTO "moves" VALUES(1585995519388286986,1,101,'1234',1798201198199);
INSERT INTO "moves" VALUES(1585995519413452814,1,101,'DART',1798201198205);
CREATE TABLE names (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    name      TEXT   NOT NULL,
    PRIMARY KEY (player_id, server_id)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(101,11,'Ada');
INSERT INTO "names" VALUES(102,11,'Bo');
CREATE TABLE receipts (
    request_id INTEGER PRIMARY KEY,
    handled_at BIGINT NOT NULL
);
INSERT INTO "receipts" VALUES(1585995519300206596,1798201198174);
INSERT INTO "receipts" VALUES(1585995519358926854,1798201198189);
INSERT INTO "receipts" VALUES(1585995519375704072,1798201198192);
INSERT INTO "receipts" VALUES(1585995519388286986,1798201198195);
INSERT INTO "receipts" VALUES(1585995519405064204,1798201198199);
INSERT INTO "receipts" VALUES(1585995519413452814,1798201198201);
INSERT INTO "receipts" VALUES(1585995519430230032,1798201198205);
INSERT INTO "receipts" VALUES(1585995519442812946,1798201198211);
CREATE TABLE results (
    player_id BIGINT NOT NULL,
    ended_at  BIGINT NOT NULL,
    game_id   BIGINT NOT NULL REFERENCES games (id),
    server_id BIGINT NOT NULL,
    kind      TEXT   NOT NULL,
    won       BIGINT NOT NULL,
    guesses   BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    over_par  BIGINT,
    PRIMARY KEY (player_id, ended_at, game_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(101,1798201198192,1585995519300206596,11,'numbers',1,2,146,-339);
CREATE TABLE running_games (
    game_id          INTEGER PRIMARY KEY REFERENCES games (id),
    seat             BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    focus_id         BIGINT NOT NULL,
    due_at           BIGINT NOT NULL,
    board_origin     BIGINT NOT NULL,
    board_token      TEXT,
    board_token_at   BIGINT,
    board_message_id BIGINT,
    UNIQUE (seat, channel_id)
);
INSERT INTO "running_games" VALUES(1585995519388286986,0,22,1585995519388286986,1798201978199,1585995519405064204,'aW50ZXJhY3Rpb2461585995519405064204',1798201198199,NULL);
INSERT INTO "running_games" VALUES(1585995519413452814,101,22,1585995519413452814,1798201978205,1585995519430230032,'aW50ZXJhY3Rpb2461585995519430230032',1798201198205,NULL);
CREATE TABLE standings (
    player_id   BIGINT NOT NULL,
    server_id   BIGINT NOT NULL,
    period      BIGINT NOT NULL,
    kind        TEXT   NOT NULL,
    points      BIGINT NOT NULL,
    wins        BIGINT NOT NULL,
    rated_games BIGINT NOT NULL,
    over_par    BIGINT NOT NULL,
    average     BIGINT,
    PRIMARY KEY (player_id, server_id, period, kind)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(101,11,0,'both',146,1,1,-339,NULL);
INSERT INTO "standings" VALUES(101,11,0,'numbers',146,1,1,-339,NULL);
INSERT INTO "standings" VALUES(101,11,202612,'both',146,1,1,-339,NULL);
INSERT INTO "standings" VALUES(101,11,202612,'numbers',146,1,1,-339,NULL);
INSERT INTO "standings" VALUES(101,11,20261221,'both',146,1,1,-339,NULL);
INSERT INTO "standings" VALUES(101,11,20261221,'numbers',146,1,1,-339,NULL);
CREATE INDEX games_by_seat ON games (channel_id, seat, id);
CREATE INDEX running_games_by_due ON running_games (due_at);
CREATE INDEX standings_by_points ON standings (server_id, period, kind, points DESC, player_id)
    WHERE points > 0;
CREATE INDEX standings_by_wins ON standings (server_id, period, kind, wins DESC, player_id)
    WHERE wins > 0;
CREATE INDEX standings_by_average ON standings (server_id, period, kind, average, player_id)
    WHERE average IS NOT NULL;
COMMIT;
