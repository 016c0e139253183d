CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so no one inherits another's folder
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,  -- the name with letter case folded away
    created TEXT NOT NULL,
    last_used INTEGER NOT NULL DEFAULT 0,  -- 1 for the profile that the launcher starts with
    preferences TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE engine_states (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    engine TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (profile_id, game, engine)
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    played TEXT NOT NULL,
    game TEXT NOT NULL,
    engine TEXT NOT NULL,
    target REAL NOT NULL,
    success REAL NOT NULL,
    margin REAL,
    seconds REAL NOT NULL,
    strength REAL,
    skill REAL
);

CREATE INDEX rounds_by_profile ON rounds (profile_id, game);
