-- Someone who played before there were ranks starts from their last estimate of skill.
UPDATE engine_states SET state = json_set(state, '$.rank', json(first_rank(game, (
    SELECT skill FROM rounds
    WHERE rounds.profile_id = engine_states.profile_id AND rounds.game = engine_states.game
        AND rounds.engine = 'adaptive' AND typeof(skill) = 'real'
    ORDER BY id DESC LIMIT 1
))))
WHERE engine = 'adaptive' AND json_valid(state) AND json_type(state, '$.rank') IS NULL AND EXISTS (
    SELECT 1 FROM rounds
    WHERE rounds.profile_id = engine_states.profile_id AND rounds.game = engine_states.game
        AND rounds.engine = 'adaptive' AND typeof(skill) = 'real'
);
