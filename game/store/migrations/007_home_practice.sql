-- Which list a profile is in: 'arcade', 'therapy', or 'home' for a participant's own copy. Records of
-- the other kind put it in that list too. It is '' if there was nothing to tell by.
ALTER TABLE profiles ADD COLUMN list TEXT NOT NULL DEFAULT 'arcade';
UPDATE profiles SET list = CASE
    WHEN id IN (SELECT profile_id FROM sessions UNION SELECT profile_id FROM calibrations)
        OR (json_valid(preferences) AND json_type(preferences, '$.therapy') IS NOT NULL) THEN 'therapy'
    WHEN id IN (SELECT profile_id FROM rounds UNION SELECT profile_id FROM participants) THEN 'arcade'
    ELSE ''
END;
-- The participant whom Therapy opens with. The arcade no longer starts as them.
ALTER TABLE profiles ADD COLUMN last_treated INTEGER NOT NULL DEFAULT 0;
UPDATE profiles SET last_treated = last_used, last_used = 0 WHERE list = 'therapy';
ALTER TABLE profiles ADD COLUMN backed_up_to INTEGER NOT NULL DEFAULT 0;  -- a session's number
ALTER TABLE profiles ADD COLUMN brought_back TEXT NOT NULL DEFAULT '';  -- the latest home file's date

ALTER TABLE sessions ADD COLUMN computer TEXT NOT NULL DEFAULT '';  -- the store it was played into
ALTER TABLE sessions ADD COLUMN place TEXT NOT NULL DEFAULT 'clinic';  -- a name for that computer

CREATE TABLE prescriptions (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    issued TEXT NOT NULL,
    title TEXT NOT NULL,
    weekly_sessions INTEGER NOT NULL CHECK (weekly_sessions >= 0),  -- 0 ends home practice
    UNIQUE (profile_id, issued)
);

ALTER TABLE trials ADD COLUMN cue INTEGER;
ALTER TABLE trials ADD COLUMN decoy_taken INTEGER;
ALTER TABLE trials ADD COLUMN direction_error REAL;
ALTER TABLE trials ADD COLUMN speed_peaks INTEGER;
