BEGIN TRANSACTION;
CREATE TABLE codes (
        code TEXT PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        phase TEXT NOT NULL,
        bot_to_move INTEGER NOT NULL,
        summary TEXT NOT NULL,
        company TEXT NOT NULL,
        record TEXT NOT NULL
    );
CREATE TABLE members (
        device TEXT NOT NULL,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        is_host INTEGER NOT NULL,
        PRIMARY KEY (device, game)
    ) WITHOUT ROWID;
CREATE TABLE pages (
        sheet TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE,
        number INTEGER NOT NULL,
        rounds TEXT NOT NULL,
        PRIMARY KEY (sheet, number)
    );
INSERT INTO "pages" VALUES('00000000000000aa',0,'[{"points":1,"tiles":[],"groups":null,"at_best":true,"text":"1"},null]
[{"points":2,"tiles":[],"groups":null,"at_best":true,"text":"2"},null]
[{"points":3,"tiles":[],"groups":null,"at_best":true,"text":"3"},null]
[{"points":4,"tiles":[],"groups":null,"at_best":true,"text":"4"},null]
[{"points":5,"tiles":[],"groups":null,"at_best":true,"text":"5"},null]
[{"points":6,"tiles":[],"groups":null,"at_best":true,"text":"6"},null]
[{"points":7,"tiles":[],"groups":null,"at_best":true,"text":"7"},null]
[{"points":8,"tiles":[],"groups":null,"at_best":true,"text":"8"},null]
[{"points":9,"tiles":[],"groups":null,"at_best":true,"text":"9"},null]
[{"points":10,"tiles":[],"groups":null,"at_best":true,"text":"10"},{"points":4,"tiles":["5-5","5-3"],"groups":null,"at_best":true,"text":"5-5 5-3"}]
[{"points":11,"tiles":[],"groups":null,"at_best":true,"text":"11"},null]
[{"points":12,"tiles":[],"groups":null,"at_best":true,"text":"12"},null]
[{"points":13,"tiles":[],"groups":null,"at_best":true,"text":"13"},null]
[{"points":14,"tiles":[],"groups":null,"at_best":true,"text":"14"},null]
[{"points":15,"tiles":[],"groups":null,"at_best":true,"text":"15"},null]
[{"points":16,"tiles":[],"groups":null,"at_best":true,"text":"16"},null]
[{"points":17,"tiles":[],"groups":null,"at_best":true,"text":"17"},null]
[{"points":18,"tiles":[],"groups":null,"at_best":true,"text":"18"},null]
[{"points":19,"tiles":[],"groups":null,"at_best":true,"text":"19"},null]
[{"points":20,"tiles":[],"groups":null,"at_best":true,"text":"20"},{"points":4,"tiles":["5-5","5-3"],"groups":null,"at_best":true,"text":"5-5 5-3"}]
[{"points":21,"tiles":[],"groups":null,"at_best":true,"text":"21"},null]
[{"points":22,"tiles":[],"groups":null,"at_best":true,"text":"22"},null]
[{"points":23,"tiles":[],"groups":null,"at_best":true,"text":"23"},null]
[{"points":24,"tiles":[],"groups":null,"at_best":true,"text":"24"},null]
[{"points":25,"tiles":[],"groups":null,"at_best":true,"text":"25"},null]');
INSERT INTO "pages" VALUES('00000000000000aa',1,'[{"points":26,"tiles":[],"groups":null,"at_best":true,"text":"26"},null]
[{"points":27,"tiles":[],"groups":null,"at_best":true,"text":"27"},null]
[{"points":28,"tiles":[],"groups":null,"at_best":true,"text":"28"},null]
[{"points":29,"tiles":[],"groups":null,"at_best":true,"text":"29"},null]
[{"points":30,"tiles":[],"groups":null,"at_best":true,"text":"30"},{"points":4,"tiles":["5-5","5-3"],"groups":null,"at_best":true,"text":"5-5 5-3"}]
[{"points":31,"tiles":[],"groups":null,"at_best":true,"text":"31"},null]
[{"points":32,"tiles":[],"groups":null,"at_best":true,"text":"32"},null]
[{"points":33,"tiles":[],"groups":null,"at_best":true,"text":"33"},null]
[{"points":34,"tiles":[],"groups":null,"at_best":true,"text":"34"},null]
[{"points":35,"tiles":[],"groups":null,"at_best":true,"text":"35"},null]
[{"points":36,"tiles":[],"groups":null,"at_best":true,"text":"36"},null]
[{"points":37,"tiles":[],"groups":null,"at_best":true,"text":"37"},null]
[{"points":38,"tiles":[],"groups":null,"at_best":true,"text":"38"},null]
[{"points":39,"tiles":[],"groups":null,"at_best":true,"text":"39"},null]
[{"points":40,"tiles":[],"groups":null,"at_best":true,"text":"40"},{"points":4,"tiles":["5-5","5-3"],"groups":null,"at_best":true,"text":"5-5 5-3"}]
[{"points":41,"tiles":[],"groups":null,"at_best":true,"text":"41"},null]
[{"points":42,"tiles":[],"groups":null,"at_best":true,"text":"42"},null]
[{"points":43,"tiles":[],"groups":null,"at_best":true,"text":"43"},null]
[{"points":44,"tiles":[],"groups":null,"at_best":true,"text":"44"},null]
[{"points":45,"tiles":[],"groups":null,"at_best":true,"text":"45"},null]
[{"points":46,"tiles":[],"groups":null,"at_best":true,"text":"46"},null]
[{"points":47,"tiles":[],"groups":null,"at_best":true,"text":"47"},null]
[{"points":48,"tiles":[],"groups":null,"at_best":true,"text":"48"},null]
[{"points":49,"tiles":[],"groups":null,"at_best":true,"text":"49"},null]
[{"points":50,"tiles":[],"groups":null,"at_best":true,"text":"50"},{"points":4,"tiles":["5-5","5-3"],"groups":null,"at_best":true,"text":"5-5 5-3"}]');
INSERT INTO "pages" VALUES('00000000000000aa',2,'[{"points":51,"tiles":[],"groups":null,"at_best":true,"text":"51"},null]
[{"points":52,"tiles":[],"groups":null,"at_best":true,"text":"52"},null]
[{"points":53,"tiles":[],"groups":null,"at_best":true,"text":"53"},null]
[{"points":54,"tiles":[],"groups":null,"at_best":true,"text":"54"},null]
[{"points":55,"tiles":[],"groups":null,"at_best":true,"text":"55"},null]
[{"points":56,"tiles":[],"groups":null,"at_best":true,"text":"56"},null]
[{"points":57,"tiles":[],"groups":null,"at_best":true,"text":"57"},null]
[{"points":58,"tiles":[],"groups":null,"at_best":true,"text":"58"},null]
[{"points":59,"tiles":[],"groups":null,"at_best":true,"text":"59"},null]
[{"points":60,"tiles":[],"groups":null,"at_best":true,"text":"60"},{"points":4,"tiles":["5-5","5-3"],"groups":null,"at_best":true,"text":"5-5 5-3"}]');
CREATE TABLE pasts (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        rounds TEXT NOT NULL
    );
CREATE TABLE rosters (
        device TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        roster TEXT NOT NULL
    );
CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated REAL NOT NULL,
        summary TEXT NOT NULL,
        sheet TEXT NOT NULL
    );
INSERT INTO "sheets" VALUES('00000000000000aa','3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3',1798200100.25,'{"players": ["Zo\u00eb", "Bo"], "rounds": 60, "totals": [1830, 24], "restored": false}','{"version":2,"revision":7,"players":["Zoë","Bo"],"scoring":"own","rounds":60,"filled":66,"totals":[1830,24]}');
CREATE INDEX games_waiting_for_a_bot ON games (id) WHERE bot_to_move;
CREATE INDEX lobbies ON games (updated) WHERE phase = 'lobby';
CREATE INDEX codes_by_game ON codes (game);
CREATE INDEX members_by_game ON members (game);
CREATE INDEX sheets_by_device ON sheets (device);
COMMIT;
PRAGMA user_version = 2;
