-- A controller's state lies under "dial", beside whatever the opponent itself has learnt.
UPDATE engine_states SET state = json_set(
    json_remove(state, '$.skill', '$.variance', '$.correction', '$.rounds', '$.target', '$.resting', '$.surprise'),
    '$.dial',
    json_remove(state, '$.habits')
)
WHERE json_valid(state) AND json_type(state, '$.resting') IS NOT NULL;
