-- A database of schema 1. The tokens are white-token and black-token.
CREATE TABLE games (
	id TEXT PRIMARY KEY,
	variant TEXT NOT NULL,
	seed INTEGER NOT NULL,
	clock TEXT NOT NULL,
	creator TEXT NOT NULL,
	white_token TEXT NOT NULL,
	black_token TEXT NOT NULL,
	actions TEXT NOT NULL,
	actors TEXT NOT NULL,
	actor INTEGER NOT NULL,
	turns INTEGER NOT NULL,
	mid_turn INTEGER NOT NULL,
	white_ns INTEGER NOT NULL,
	black_ns INTEGER NOT NULL,
	result INTEGER NOT NULL,
	reason INTEGER NOT NULL,
	draw_offer TEXT NOT NULL,
	white_next_offer INTEGER NOT NULL,
	black_next_offer INTEGER NOT NULL,
	rematch_offer TEXT NOT NULL,
	rematch TEXT NOT NULL,
	updated_us INTEGER NOT NULL
) STRICT;
CREATE TABLE feedback (
	id INTEGER PRIMARY KEY,
	received INTEGER NOT NULL,
	category TEXT NOT NULL,
	message TEXT NOT NULL
) STRICT;
CREATE INDEX feedback_by_time ON feedback (received);
CREATE TABLE senders (
	hash BLOB PRIMARY KEY,
	since INTEGER NOT NULL,
	posts INTEGER NOT NULL
) STRICT;
INSERT INTO games VALUES ('K7QM-2XPD', 'standard', 0, '5+3', '',
	'a9a85517d22cc33989e31e0921983988994ad786c9511db5aecd5e4376d43847', '90fa2ca2660bdd2934aeb6260fb9601cedf426fad6617759a22b016fb3969e96',
	'f2f3 e7e5 g2g4 ', 'wbw', 1, 3, 0, 298500000000, 300000000000, 0, 0, 'white', 4, 0, '', '', 1798189200000000);
INSERT INTO games VALUES ('2222-3333', 'standard', 0, 'none', '90fa2ca2660bdd2934aeb6260fb9601cedf426fad6617759a22b016fb3969e96',
	'90fa2ca2660bdd2934aeb6260fb9601cedf426fad6617759a22b016fb3969e96', 'a9a85517d22cc33989e31e0921983988994ad786c9511db5aecd5e4376d43847',
	'e2e4 ', 'w', 1, 1, 0, 0, 0, 2, 7, '', 0, 0, '', 'K7QM-2XPD', 1798189100000000);
INSERT INTO feedback VALUES (1, 1798189200, 'idea', 'More themes, please.');
PRAGMA user_version = 1;
