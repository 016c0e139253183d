-- Identities that are unique across computers. Those given here are worked out from the records, so
-- that a profile and its earlier backup get the same one. A session's plan holds a random seed.

ALTER TABLE profiles ADD COLUMN uid TEXT NOT NULL DEFAULT '';
ALTER TABLE profiles ADD COLUMN looks TEXT NOT NULL DEFAULT '';  -- shared by names that look alike
UPDATE profiles SET looks = looks(name), uid = digest(name_key, created, coalesce(
    (SELECT started || plan FROM sessions WHERE profile_id = profiles.id ORDER BY number),
    (SELECT code FROM participants WHERE profile_id = profiles.id),
    (SELECT played || seconds FROM rounds WHERE profile_id = profiles.id ORDER BY id),
    hex(randomblob(16))
));
CREATE UNIQUE INDEX profiles_by_uid ON profiles (uid);
CREATE INDEX profiles_by_looks ON profiles (looks);

ALTER TABLE sessions ADD COLUMN uid TEXT NOT NULL DEFAULT '';
UPDATE sessions SET uid = digest((SELECT uid FROM profiles WHERE id = profile_id), number, started, plan);
CREATE UNIQUE INDEX sessions_by_uid ON sessions (uid);

-- Folders that are still named by their profile's row number.
CREATE TABLE numbered_folders (number INTEGER PRIMARY KEY);
INSERT INTO numbered_folders SELECT id FROM profiles;

-- One row: this store's own identity.
CREATE TABLE store (uid TEXT NOT NULL);
INSERT INTO store VALUES (lower(hex(randomblob(16))));

-- Digests of the identities and research codes of those who were deleted, so that they stay so.
CREATE TABLE forgotten (
    digest TEXT PRIMARY KEY,
    erased INTEGER NOT NULL DEFAULT 0  -- 1 once their files are gone too
);

-- A round that was played and whose questionnaire is not finished.
CREATE TABLE unfinished_ratings (
    profile_id INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    rating TEXT NOT NULL,  -- JSON: the rating, with placeholders for answers
    answers TEXT NOT NULL  -- JSON: those given so far, and null for the rest
);
