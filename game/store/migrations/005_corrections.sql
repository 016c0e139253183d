-- What a therapist has said about a session. The trials themselves are never touched.
ALTER TABLE sessions ADD COLUMN mark TEXT NOT NULL DEFAULT '';  -- 'practice' or 'left out'
ALTER TABLE sessions ADD COLUMN new_baseline INTEGER NOT NULL DEFAULT 0;

CREATE TABLE corrections (
    id INTEGER PRIMARY KEY,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    made TEXT NOT NULL,
    what TEXT NOT NULL,  -- a column of sessions
    was TEXT NOT NULL,
    now TEXT NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX corrections_by_session ON corrections (session_id);

-- A trial whose formulas are older than today's is measured again from its paths.
ALTER TABLE trials ADD COLUMN formulas INTEGER NOT NULL DEFAULT 1;
ALTER TABLE trials ADD COLUMN shown_s REAL;
ALTER TABLE trials ADD COLUMN stray_presses INTEGER;
ALTER TABLE trials ADD COLUMN arrival_s REAL;
ALTER TABLE trials ADD COLUMN unmeasured TEXT NOT NULL DEFAULT '';

-- Directions with no reach that the therapist has left out of training. NULL until they are asked.
ALTER TABLE calibrations ADD COLUMN left_out TEXT;
