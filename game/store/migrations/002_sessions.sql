-- Rehabilitation records. The export's data dictionary explains each column.

CREATE TABLE calibrations (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    measured TEXT NOT NULL,
    hand TEXT NOT NULL,
    device TEXT NOT NULL,
    grid INTEGER NOT NULL,
    left_cells REAL NOT NULL,
    right_cells REAL NOT NULL,
    up_cells REAL NOT NULL,
    down_cells REAL NOT NULL
);

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    started TEXT NOT NULL,
    ended TEXT,
    status TEXT NOT NULL DEFAULT 'interrupted',  -- until it ends in order, so a crash needs no repair
    player TEXT,  -- the simulated player, or NULL for a person
    hand TEXT NOT NULL,
    device TEXT NOT NULL,
    version TEXT NOT NULL,
    plan TEXT NOT NULL,  -- JSON: the programme as run, its seed, and the calibration and time limit
    settings TEXT NOT NULL,  -- JSON: the whack-a-mole's settings, which cannot change in a session
    rests_offered INTEGER NOT NULL DEFAULT 0,
    effort INTEGER CHECK (effort BETWEEN 0 AND 10),
    pain INTEGER CHECK (pain BETWEEN 0 AND 10),
    note TEXT NOT NULL DEFAULT '',
    UNIQUE (profile_id, number)
);

CREATE TABLE trials (
    id INTEGER PRIMARY KEY,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    block INTEGER NOT NULL,
    kind TEXT NOT NULL,
    home INTEGER NOT NULL,
    ended TEXT NOT NULL,
    played_s REAL NOT NULL,
    hit INTEGER,  -- NULL marks an interrupted trial
    start_x REAL NOT NULL,
    start_y REAL NOT NULL,
    target_x INTEGER NOT NULL,
    target_y INTEGER NOT NULL,
    deadline_s REAL NOT NULL,
    wait_s REAL NOT NULL,
    reach_s REAL,
    input TEXT NOT NULL,
    cell_px REAL,
    frame_ms_median REAL,
    frame_ms_max REAL,
    reaction_s REAL,
    movement_s REAL,
    peak_speed REAL,
    path_efficiency REAL,
    sparc REAL,
    path_cells REAL,
    nearest_x REAL,
    nearest_y REAL,
    sample_hz REAL,
    UNIQUE (session_id, number)
);

-- Apart from the trials, so that a report need not read them all. Each blob is zlib over
-- little-endian 32-bit floats: (seconds, x, y) for the paths, and seconds for the presses.
CREATE TABLE paths (
    trial_id INTEGER PRIMARY KEY REFERENCES trials ON DELETE CASCADE,
    raw BLOB NOT NULL,
    pointer BLOB NOT NULL,
    presses BLOB NOT NULL
);
