title: Searching for a feeling
paper: Moon et al. 2022, Integrating Player State Models into Monte-Carlo Tree Search
game: fighter
summary: >-
  Swap the search's score for a model of how the player feels, and one algorithm becomes four
  opponents. Each is only as good as the ratings behind it.
steps:
  - kind: scene
    title: Equal health is not the same as fun
    text: >-
      The hp agent searches for moves that keep both health bars within 50 HP. Inside that band every
      move scores the same, so it picks at random. Beside the fight, four models read the last five
      seconds and predict how the player would rate the round. Ours were trained on simulated players
      who rate by a made-up rule, so they show the method and say nothing about people.
    show:
      engine: hp
      player: average
      seed: 0
      rounds: 1
      speed: 2
      set: [player_state.models=starter]
      page: 2
      watch_for: The fight ends 41 HP apart, yet predicted competence is low nearly throughout. The agent pays that no attention.
  - kind: method
    title: A model scores each playout
    diagram: playout
    text: >-
      Moon and colleagues kept the search and changed its score. Each model has learnt from players'
      ratings, and each agent listens to just one.
  - kind: question
    title: Let the model keep score
    text: >-
      No one tells the agent how to fight. It only seeks the playouts for which its model expects a high
      rating. What will it do to raise the player's sense of competence?
    answers:
      - text: Fight its hardest, to earn respect
        because: The raters felt least competent in the rounds that they lost, and the model learnt that.
      - text: Stand still
        because: >-
          A standing opponent is hit only when the player comes to it, and the search
          wants to be hit within half a second.
      - text: Come close, and leave itself open
        right: true
        because: >-
          The model ties competence to the player's lead, so playouts in which the agent is hit score
          best.
  - kind: working
    title: One search, two characters
    text: >-
      These two agents have the same code, moves and seed, and meet the same simulated player. Only
      the model differs. In the paper, people did report more competence, a better mood and more flow
      against the agents that sought them.
    show:
      engine: challenge
      beside: competence
      player: average
      seed: 0
      rounds: 1
      speed: 2
      set: [player_state.models=starter]
      watch_for: The challenge agent wins with 424 HP left. The competence agent lets itself be hit, and loses.
  - kind: working
    title: Inside one decision
    text: >-
      The overlay lists what each move would do to the score. Most effects are tiny, because only 2 of
      the model's 20 frames lie in the future. But the agent chooses 65 times in this round, and each
      choice is another nudge.
    show:
      engine: flow
      player: average
      seed: 0
      rounds: 1
      speed: 1
      set: [player_state.models=starter]
      page: 2
      watch_for: Flow spends most of the round in the upper half. Press Next decision, and read the best and worst moves.
  - kind: question
    title: Can there be too much?
    text: >-
      Our simulated raters called a round more challenging the further behind they fell, and the
      challenge model learnt from them. Now a novice sits down. How hard will the challenge agent press?
    answers:
      - text: Just enough for a close fight
        because: Nothing in its score asks for that. A close fight is the aim of hp, and of adaptive.
      - text: As hard as it can
        right: true
        because: >-
          A bigger lead only makes the model surer that challenge is high, and the search always
          wants it surer.
  - kind: failing
    title: More is not better
    text: >-
      The agent reaches its goal and ruins the game: the simulated novice never leads, and is knocked
      out while it has 303 HP left. One state, pushed as high as it will go, is not a good experience.
      The paper's challenge agent failed too, though in another way: people found it no more challenging
      than hp, and rated it lowest overall.
    show:
      engine: challenge
      player: novice
      seed: 1
      rounds: 1
      speed: 2
      set: [player_state.models=starter]
      page: 2
      watch_for: Challenge climbs past 95%, while competence falls below 5%.
  - kind: summary
    title: The model is the designer
    text: >-
      A learnt score gives new opponents without anyone writing tactics. But the search raises the
      prediction, not the feeling, and the paper's models were right only seven times in ten. Only a
      blinded study can show that people agree. Under Research, your class can rate opponents and
      run that study. The command evenmatch train makes models from their ratings.
