# The user study of Moon et al. (2022). Copy it under a new name to make your own.
# docs/research.md lists the keys and their limits.
name: Five opponents
engines: [hp, challenge, competence, valence, flow]
sessions: 2
rounds: 1
break_minutes: 10
questionnaire: player-state
