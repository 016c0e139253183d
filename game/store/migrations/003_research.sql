-- Ratings and studies. Codes and uids are not unique here, because a backup may be restored
-- beside the profile that it came from. Whatever reads them counts each once.

CREATE TABLE participants (
    profile_id INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    code TEXT NOT NULL,  -- drawn at random; exports carry it in place of the profile's name
    joined TEXT NOT NULL
);

CREATE TABLE ratings (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    uid TEXT NOT NULL,  -- the same on every computer, so that importing twice adds nothing
    rated TEXT NOT NULL,
    purpose TEXT NOT NULL,
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    opponent TEXT NOT NULL,
    success REAL NOT NULL,
    margin REAL,
    seconds REAL NOT NULL,
    questionnaire TEXT NOT NULL,  -- JSON: the whole of it, as it was asked
    answers TEXT NOT NULL,  -- JSON
    study TEXT,
    position INTEGER,
    models TEXT NOT NULL,  -- JSON
    actions TEXT NOT NULL,  -- JSON
    frames BLOB,  -- zlib over little-endian 16-bit integers, 63 to a frame
    UNIQUE (profile_id, uid),
    UNIQUE (profile_id, study, position)
);

CREATE TABLE enrolments (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    study TEXT NOT NULL,
    design TEXT NOT NULL,  -- JSON
    square_row INTEGER NOT NULL,
    rankings TEXT NOT NULL,  -- JSON: for each finished session, the engines from best to worst
    noticed TEXT,
    UNIQUE (profile_id, study)
);
