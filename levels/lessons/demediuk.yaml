title: Searching for a draw
paper: Demediuk et al. 2017, Monte Carlo Tree Search Based Algorithms for Dynamic Difficulty Adjustment
game: fighter
summary: >-
  Tree search can beat almost anyone. Ask it for a tied fight instead and it delivers one, until a
  player works out what it wants.
steps:
  - kind: scene
    title: An opponent that is too good
    text: >-
      Before each move, Ember imagines the next second of the fight 400 times. Each of these playouts
      is scored by Ember's health minus Tide's. Moves that score well are tried again, and the most
      visited one is played. This is Monte Carlo tree search. It knows the rules and no tactics at
      all. Here it meets a simulated player of average skill.
    show:
      engine: mcts
      player: average
      seed: 1
      rounds: 1
      speed: 2
      watch_for: Your lead, in the chart. It only falls, and the round is over in under 30 seconds.
  - kind: question
    title: How would you make it fair?
    text: >-
      The search gives every possible move a score: the lead that Ember can expect a second after
      playing it. Keeping the same search, which move should Ember choose for a close fight?
    answers:
      - text: The one ranked in the middle
        because: >-
          That is where an older method, CSAS, starts. But rank is not strength: the middle move is
          deadly in one position and useless in the next.
      - text: The one whose score is nearest zero
        right: true
        because: >-
          When Ember trails, that is its best attack. When it leads, it is a move that lets Tide catch
          up. The paper calls this ROSAS.
      - text: Any one at random
        because: That is one fixed level of play. It would suit few players and adapt to none.
  - kind: working
    title: Aim for zero
    text: >-
      ROSAS searches to win as before, and then plays the move that should leave health most nearly
      tied. It keeps no estimate of the player's skill and needs no tuning. This is the same simulated
      player who was just knocked out with ease.
    show:
      engine: rosas
      player: average
      seed: 1
      rounds: 1
      speed: 4
      page: 2
      watch_for: The marked move has the score nearest zero, not the most visits. The round ends within 10 HP.
  - kind: question
    title: How would you beat it?
    text: >-
      True ROSAS goes further, and scores every playout by how close it ends. It answers each blow
      within a few seconds. What is the easiest way to win a round against it?
    answers:
      - text: Attack without pause from the start
        because: The further ahead you get, the harder it fights, up to the full strength of the search.
      - text: Fall behind on purpose
        because: It will let you catch up, but no further. You end tied again.
      - text: Do nothing until the last second
        right: true
        because: >-
          While health is tied it has what it wants, so it will not attack. A blow that lands as time
          runs out can never be answered. The paper warns of this itself.
  - kind: failing
    title: The last second
    text: >-
      This simulated player keeps away for 89 seconds and then strikes. True ROSAS plays one fight.
      Our default, adaptive, plays the other: it aims at a share of wins over many rounds, and always
      tries to land blows.
    show:
      engine: true-rosas
      beside: adaptive
      player: hider
      seed: 6
      rounds: 1
      speed: 8
      watch_for: True ROSAS never lands a blow, and loses as time runs out. Adaptive keeps landing blows, and wins.
  - kind: summary
    title: Close is not the same as fair
    text: >-
      An engine gets what it asks for. ROSAS asks for equal health, so effort earns nothing and doing
      nothing is a fine plan. The paper's POSAS accepts any lead within 10% of full health, which lets
      it start fights, at the price of looser results. To see one decision being made, watch any
      fight, choose More, and then Watch the tree grow.
