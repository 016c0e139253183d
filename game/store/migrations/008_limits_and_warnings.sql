-- The functions set_up_by_hand and approach are in store/conversions.py.

-- Assistance and limits belong to a hand, and a direction that was left out is a limit of 0.
UPDATE profiles SET preferences = set_up_by_hand(
    preferences,
    (SELECT left_out FROM calibrations WHERE profile_id = profiles.id AND hand = 'left'
        AND left_out IS NOT NULL ORDER BY id DESC),
    (SELECT left_out FROM calibrations WHERE profile_id = profiles.id AND hand = 'right'
        AND left_out IS NOT NULL ORDER BY id DESC)
) WHERE json_valid(preferences) AND json_type(preferences) = 'object';

-- The therapist has seen the warnings of every session up to the one with this number.
ALTER TABLE profiles ADD COLUMN seen_to INTEGER NOT NULL DEFAULT 0;

ALTER TABLE sessions ADD COLUMN hurt INTEGER NOT NULL DEFAULT 0;  -- 1 if "It hurts" stopped it
ALTER TABLE sessions ADD COLUMN prescription TEXT NOT NULL DEFAULT '';  -- at home: its `issued`
ALTER TABLE sessions ADD COLUMN dated TEXT NOT NULL DEFAULT '';  -- the likely day, if a clock was wrong

-- Their order is that of their ids, whatever any clock said.
ALTER TABLE prescriptions ADD COLUMN opened TEXT NOT NULL DEFAULT '';  -- the day, by the home's clock
ALTER TABLE prescriptions ADD COLUMN writing TEXT NOT NULL DEFAULT '';  -- its file, until that is whole

ALTER TABLE trials ADD COLUMN attempted INTEGER NOT NULL DEFAULT 1;
ALTER TABLE trials ADD COLUMN omitted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE trials ADD COLUMN stretch INTEGER NOT NULL DEFAULT 0;
-- The distances are ddalib's HALF_CELL, LEAST_APPROACH and FAR_ENOUGH.
UPDATE trials SET attempted = 0 WHERE CASE
    WHEN input = 'switch' THEN NOT coalesce(hit, 0) AND NOT coalesce(stray_presses, 0)
    WHEN hit THEN max(abs(start_x - target_x), abs(start_y - target_y)) <= 0.5
    ELSE 0.2 > approach(
        (SELECT settings FROM sessions WHERE id = session_id),
        start_x, start_y, nearest_x, nearest_y, target_x, target_y
    )
END;
UPDATE trials SET omitted = 1 WHERE hit = 0 AND NOT attempted AND (
    coalesce(path_cells, 0) < 0.1
    OR (start_x - target_x) * (start_x - target_x) + (start_y - target_y) * (start_y - target_y) >= 1.5 * 1.5
);

-- What the caseload last showed of each participant. It can always be worked out again.
CREATE TABLE summaries (
    profile_id INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    source TEXT NOT NULL,  -- a digest of all that it was worked out from
    summary TEXT NOT NULL  -- JSON
);
