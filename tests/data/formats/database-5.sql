BEGIN TRANSACTION;
CREATE TABLE codes (
        code TEXT PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
INSERT INTO "codes" VALUES('DHJZPT','1eb0aa4c10f7ab5a');
INSERT INTO "codes" VALUES('HHCMKP','1eb0aa4c10f7ab5a');
INSERT INTO "codes" VALUES('BCDFGH','62130fa5727b8abb');
CREATE TABLE deletions (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated REAL NOT NULL,
        summary TEXT NOT NULL,
        content TEXT NOT NULL
    );
INSERT INTO "deletions" VALUES('e638f4ea05691f82','3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3',1.7985882698203392028e+09,'{"kind": "round", "name": "", "people": [{"name": "Zo\u00eb", "picture": null, "points": 7}], "sheet": "0123456789abcdef", "round": 3}','{"version":1,"kind":"round","games":[],"player":null,"sheet":null,"sheet_id":"0123456789abcdef","removed":{"players":["Zoë","=Bo"],"number":3,"cells":[{"points":7,"tiles":[],"groups":null,"at_best":true},null],"left":null,"round_count":2}}');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        phase TEXT NOT NULL,
        bot_to_move INTEGER NOT NULL,
        summary TEXT NOT NULL,
        "table" TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "games" VALUES('509916357c2ae173',0,1.79819027352891898157e+09,'finished',0,'{"phase":"finished","round":2,"rounds":2,"seats":[{"name":"Zoë","picture":"fox","bot":null,"auto_group":false},{"name":"","picture":"owl","bot":"easy","auto_group":false}],"totals":[162,137],"winners":[0],"wall_count":0,"is_lesson":false,"name":"","is_shared_table":false}','{"host":"3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3","host_stays":false,"holders":[{"device":"3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3","salt":"3f4b92a4b98d6ae718d03bb85466b36d","token_hash":"a8105eb0b909a08aa96d74d0ef5a5aae298b0444b94e679013e82f6f4dd4fcd0"},null],"watchers":[],"gone":[],"invitations":[],"name":"","earlier":[],"rematch":null,"is_lesson":false,"stop":null,"player":null,"challenger":null}','{"format":"collecting-dominoes-record","version":2,"seats":[{"name":"Zoë","picture":"fox","bot":null,"auto_group":false},{"name":"","picture":"owl","bot":"easy","auto_group":false}],"options":{"first":0,"rounds":2,"open_hands":false,"hints":true},"rounds":[{"wall":"4-3 5-5 3-3 6-5 5-4 3-2 0-0 6-3 6-6 5-1 2-0 6-2 6-4 4-1 4-4 2-2 2-1 6-0 3-0 5-0 4-2 1-1 3-1 4-0 1-0 5-3 6-1 5-2","first":1,"actions":["draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep"],"groupings":[{"groups":{"5":["6-5","5-4","5-1","5-0","5-3","5-2"],"2":["3-2","6-2","2-2"],"1":["4-1","1-1"],"0":["6-0","4-0"]},"done":true,"helped":false},{"groups":{"4":["4-3","6-4","4-4","4-2"],"1":["2-1","3-1","1-0","6-1"],"0":["0-0","2-0","3-0"]},"done":true,"helped":false}]}]}');
INSERT INTO "games" VALUES('62130fa5727b8abb',0,1.79819027352968883516e+09,'play',0,'{"phase":"play","round":1,"rounds":1,"seats":[{"name":"Ann","picture":"fox","bot":null,"auto_group":false},{"name":"Bo","picture":"owl","bot":null,"auto_group":false}],"totals":[0,0],"winners":[],"wall_count":21,"is_lesson":false,"name":"","is_shared_table":true}','{"host":"3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3","host_stays":false,"holders":[{"device":"3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3","salt":"b4d8de4cf2fbf7ee67abc1270dc6eed6","token_hash":"45063242dcbf8641c50c1ee5496f5f82d508aed9a4853f72515cbc4a8ca9d55e"},{"device":"3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3","salt":"bc4c7ab3ecc70e9f043098eafb1fe453","token_hash":"c500f082f72d1ac177536693d78556ac7b30d6cc69a89204d0e4d32f6bc117ea"}],"watchers":["4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6"],"gone":[],"invitations":[{"code":"BCDFGH","seat":null,"expires":1798276673.5296156,"by_host":true,"used_by":null}],"name":"","earlier":[],"rematch":null,"is_lesson":false,"stop":null,"player":null,"challenger":null}','{"format":"collecting-dominoes-record","version":2,"seats":[{"name":"Ann","picture":"fox","bot":null,"auto_group":false},{"name":"Bo","picture":"owl","bot":null,"auto_group":false}],"options":{"first":0,"rounds":1,"open_hands":false,"hints":true},"rounds":[{"wall":"0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1 3-2 3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4 5-5 6-0 6-1 6-2 6-3 6-4 6-5 6-6","first":0,"actions":["draw"],"groupings":[{"groups":{},"done":false,"helped":false},{"groups":{},"done":false,"helped":false}]}]}');
INSERT INTO "games" VALUES('b14811c7059a9ec4',50,1.79821831892342281341e+09,'finished',0,'{"phase":"finished","round":1,"rounds":1,"seats":[{"name":"Ann","picture":"fox","bot":null,"auto_group":false},{"name":"Bo","picture":"owl","bot":null,"auto_group":false}],"totals":[-70,-70],"winners":[0,1],"wall_count":0,"is_lesson":false,"name":"Table 1","is_shared_table":false}','{"host":"79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675","host_stays":true,"holders":[{"device":"f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a","salt":"87a920da037658dcc0d287d5db2edbbe","token_hash":"c9179fb31aee6212c7fc45ba865ae9fc933719c80240f86c53a3fb5ce3649cc9"},{"device":"911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f","salt":"afeec538ee940944b4baa92c17d49805","token_hash":"78cdb1606fc713133d96ab4bee19fb9abffa0cfad23141511b825e6726b0dd8c"}],"watchers":[],"gone":[],"invitations":[],"name":"Table 1","earlier":[],"rematch":"1eb0aa4c10f7ab5a","is_lesson":false,"stop":null,"player":null,"challenger":null}','{"format":"collecting-dominoes-record","version":2,"seats":[{"name":"Ann","picture":"fox","bot":null,"auto_group":false},{"name":"Bo","picture":"owl","bot":null,"auto_group":false}],"options":{"first":0,"rounds":1,"open_hands":false,"hints":true},"rounds":[{"wall":"6-6 6-1 2-2 4-2 6-0 4-0 3-3 5-4 6-5 5-3 4-4 1-0 1-1 5-0 4-1 3-1 2-0 6-2 4-3 5-2 0-0 3-2 6-3 5-1 5-5 2-1 3-0 6-4","first":0,"actions":["draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep"],"groupings":[{"groups":{},"done":true,"helped":false},{"groups":{},"done":true,"helped":false}]}]}');
INSERT INTO "games" VALUES('1eb0aa4c10f7ab5a',2,1.798218319011868e+09,'play',0,'{"phase":"play","round":1,"rounds":1,"seats":[{"name":"Ann","picture":"fox","bot":null,"auto_group":false},{"name":"Bo","picture":"owl","bot":null,"auto_group":false}],"totals":[0,0],"winners":[],"wall_count":22,"is_lesson":false,"name":"Table 1","is_shared_table":true}','{"host":"79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675","host_stays":true,"holders":[{"device":"f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a","salt":"87a920da037658dcc0d287d5db2edbbe","token_hash":"c9179fb31aee6212c7fc45ba865ae9fc933719c80240f86c53a3fb5ce3649cc9"},{"device":"e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2","salt":"42e66550ac80a494b3f2558a71f845d8","token_hash":"9a2788383c9acba9788973d70b5aeb8f110785cd209c527b1ba1cb6beb863ab8"}],"watchers":[],"gone":[],"invitations":[{"code":"HHCMKP","seat":null,"expires":1798823117.2260792,"by_host":true,"used_by":null},{"code":"DHJZPT","seat":1,"expires":1798219218.9583519,"by_host":true,"used_by":"e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2"}],"name":"Table 1","earlier":["b14811c7059a9ec4"],"rematch":null,"is_lesson":false,"stop":null,"player":null,"challenger":null}','{"format":"collecting-dominoes-record","version":2,"seats":[{"name":"Ann","picture":"fox","bot":null,"auto_group":false},{"name":"Bo","picture":"owl","bot":null,"auto_group":false}],"options":{"first":1,"rounds":1,"open_hands":false,"hints":true},"rounds":[{"wall":"5-3 6-4 6-6 3-1 0-0 2-0 4-0 4-1 6-0 4-2 1-1 5-4 6-1 5-2 3-2 4-3 6-5 5-5 5-1 4-4 1-0 2-2 6-2 2-1 5-0 3-0 3-3 6-3","first":1,"actions":[],"groupings":[{"groups":{},"done":false,"helped":false},{"groups":{},"done":false,"helped":false}]}]}');
INSERT INTO "games" VALUES('a24142803177d930',0,1.79821831908355164522e+09,'play',0,'{"phase":"play","round":1,"rounds":1,"seats":[{"name":"Cy","picture":"fox","bot":null,"auto_group":false},{"name":"","picture":"owl","bot":"medium","auto_group":false}],"totals":[0,0],"winners":[],"wall_count":22,"is_lesson":false,"name":"","is_shared_table":false}','{"host":"e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2","host_stays":false,"holders":[{"device":"e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2","salt":"27f4b34faf01f85d896165ad4d2e043b","token_hash":"418c50ca27741ab054497df9b4c60a1be462f31c64191322d2e1fa707101d512"},null],"watchers":[],"gone":[],"invitations":[],"name":"","earlier":[],"rematch":null,"is_lesson":false,"stop":null,"player":null,"challenger":{"name":"Ann","picture":"fox","score":-70,"helped":false}}','{"format":"collecting-dominoes-record","version":2,"seats":[{"name":"Cy","picture":"fox","bot":null,"auto_group":false},{"name":"","picture":"owl","bot":"medium","auto_group":false}],"options":{"first":0,"rounds":1,"open_hands":false,"hints":true},"rounds":[{"wall":"6-6 6-1 2-2 4-2 6-0 4-0 3-3 5-4 6-5 5-3 4-4 1-0 1-1 5-0 4-1 3-1 2-0 6-2 4-3 5-2 0-0 3-2 6-3 5-1 5-5 2-1 3-0 6-4","first":0,"actions":[],"groupings":[{"groups":{},"done":false,"helped":false},{"groups":{},"done":false,"helped":false}]}]}');
INSERT INTO "games" VALUES('7f12bb3e92b92efd',0,1.79821831915011167528e+09,'play',0,'{"phase":"play","round":1,"rounds":1,"seats":[{"name":"","picture":"fox","bot":null,"auto_group":false},{"name":"","picture":"mouse","bot":"meadow-mouse","auto_group":false}],"totals":[0,0],"winners":[],"wall_count":22,"is_lesson":false,"name":"","is_shared_table":false}','{"host":"e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2","host_stays":false,"holders":[{"device":"e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2","salt":"6e1e0774e1475cbaf86645e503682855","token_hash":"ffe4a83603aa77db4371fa42b755a1ef3419a45b6c17727caefd8b61f86730eb"},null],"watchers":[],"gone":[],"invitations":[],"name":"","earlier":[],"rematch":null,"is_lesson":false,"stop":"meadow-10","player":"first","challenger":null}','{"format":"collecting-dominoes-record","version":2,"seats":[{"name":"","picture":"fox","bot":null,"auto_group":false},{"name":"","picture":"mouse","bot":"meadow-mouse","auto_group":false}],"options":{"first":0,"rounds":1,"open_hands":false,"hints":true},"rounds":[{"wall":"6-2 3-3 6-1 6-0 6-3 5-0 4-3 0-0 6-5 1-1 2-1 5-1 1-0 5-4 5-3 4-0 6-4 4-1 2-2 5-2 3-0 3-2 5-5 4-2 2-0 3-1 4-4 6-6","first":0,"actions":[],"groupings":[{"groups":{},"done":false,"helped":false},{"groups":{},"done":false,"helped":false}]}]}');
CREATE TABLE members (
        device TEXT NOT NULL,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        is_host INTEGER NOT NULL,
        PRIMARY KEY (device, game)
    ) WITHOUT ROWID;
INSERT INTO "members" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','509916357c2ae173',1);
INSERT INTO "members" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','62130fa5727b8abb',1);
INSERT INTO "members" VALUES('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6','62130fa5727b8abb',0);
INSERT INTO "members" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','1eb0aa4c10f7ab5a',1);
INSERT INTO "members" VALUES('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675','b14811c7059a9ec4',1);
INSERT INTO "members" VALUES('911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f','b14811c7059a9ec4',0);
INSERT INTO "members" VALUES('e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2','1eb0aa4c10f7ab5a',0);
INSERT INTO "members" VALUES('e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2','7f12bb3e92b92efd',1);
INSERT INTO "members" VALUES('e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2','a24142803177d930',1);
INSERT INTO "members" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','1eb0aa4c10f7ab5a',0);
INSERT INTO "members" VALUES('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a','b14811c7059a9ec4',0);
CREATE TABLE pasts (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        rounds TEXT NOT NULL
    );
INSERT INTO "pasts" VALUES('509916357c2ae173','{"wall":"4-3 3-1 3-3 6-1 2-1 5-3 0-0 5-4 3-2 3-0 2-0 6-0 6-6 1-1 1-0 2-2 6-2 4-4 6-5 5-0 6-3 4-1 5-2 6-4 5-1 4-0 5-5 4-2","first":0,"actions":["draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","discard","take 6-0","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","discard","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep","draw","keep"],"groupings":[{"groups":{"0":["0-0","2-0","6-0","5-0","4-0"],"2":["3-2","2-2","4-2"],"1":["3-1","1-1","4-1"],"3":["4-3","3-3"]},"done":true,"helped":false},{"groups":{"5":["5-3","5-4","6-5","5-2","5-1","5-5"],"6":["6-1","6-6","6-2","6-3"],"1":["2-1","1-0"]},"done":true,"helped":false}]}');
CREATE TABLE rosters (
        device TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        roster TEXT NOT NULL
    );
INSERT INTO "rosters" VALUES('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3',3,'{"version":1,"players":{"first":{"origin":"5e4d3c2b1a098877","name":"Zoë","picture":"frog","has_picked":true,"stars":{"1/1":3,"1/2":2,"daily/20261225":1,"journey/meadow-1":3},"choices":{"taught":"yes"}}}}');
CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated REAL NOT NULL,
        summary TEXT NOT NULL,
        sheet TEXT NOT NULL
    , revision INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sheets" VALUES('0123456789abcdef','3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3',1.79858826982129645349e+09,'{"players": ["Zo\u00eb", "=Bo"], "rounds": 2, "totals": [-3, -2]}','{"version":2,"players":["Zoë","=Bo"],"rounds":[[{"points":3,"tiles":["5-5","5-3","5-2","3-3","3-1","3-0"],"groups":{"5":["5-5","5-3","5-2"]},"at_best":false},{"points":-2,"tiles":["6-4"],"groups":null,"at_best":true}],[{"points":-6,"tiles":[],"groups":null,"at_best":true},null]],"scoring":"own","removals":1}',6);
CREATE TABLE usage (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        device TEXT NOT NULL,
        address TEXT NOT NULL,
        bytes INTEGER NOT NULL,
        is_played INTEGER NOT NULL,
        made REAL NOT NULL,
        changed REAL NOT NULL,
        visited REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "usage" VALUES('0123456789abcdef','sheet','3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',4096,1,1.79858826982129645349e+09,1.79858826982129645349e+09,1.79858826982129645349e+09);
CREATE INDEX games_waiting_for_a_bot ON games (id) WHERE bot_to_move;
CREATE INDEX lobbies ON games (updated) WHERE phase = 'lobby';
CREATE INDEX codes_by_game ON codes (game);
CREATE INDEX members_by_game ON members (game);
CREATE INDEX sheets_by_device ON sheets (device);
CREATE INDEX deletions_by_device ON deletions (device);
CREATE INDEX usage_by_device ON usage (device, bytes);
CREATE INDEX usage_by_address ON usage (address, bytes);
CREATE TRIGGER game_gone AFTER DELETE ON games
        BEGIN DELETE FROM usage WHERE id = old.id; END;
CREATE TRIGGER sheet_gone AFTER DELETE ON sheets
        BEGIN DELETE FROM usage WHERE id = old.id; END;
CREATE TRIGGER roster_gone AFTER DELETE ON rosters
        BEGIN DELETE FROM usage WHERE id = old.device; END;
CREATE TRIGGER deletion_gone AFTER DELETE ON deletions
        BEGIN DELETE FROM usage WHERE id = old.id; END;
COMMIT;
PRAGMA user_version = 5;
