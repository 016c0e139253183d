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
      Before each move, Ember imagines the next second of the fight 400 times. Each of these playouts is
      scored by Ember's health minus Tide's. Moves that score well are tried again, and the most visited
      one is played. This is Monte Carlo tree search. It knows the rules and no tactics at all. Here it
      meets a simulated player of average skill.
    show:
      engine: mcts
      player: average
      seed: 1
      rounds: 1
      speed: 2
      page: 2
      watch_for: Ember's lead, in the chart, and the scores under it. It wins in 18 seconds, with 426 HP left.
  - kind: method
    title: The four phases of the search
    diagram: search
    text: >-
      Each pass adds to the tree and scores one playout. UCB is high for a move that has scored well,
      and for one that has seldom been tried.
  - kind: method
    title: One rule, written two ways
    text: |-
      The paper's equation 1 gives each move:
      mean + 2Cp √(ln N / n)

      Our search, like Moon's, writes it as:
      mean + C √(2 ln N / n)

      The two agree when C = √2 × Cp, so Cp = 10 is our C = 14.1. Either constant sets how much the search explores, and the paper gives it no value.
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
      tied. It keeps no estimate of the player's skill. This is the same simulated player who was just
      knocked out with ease. This round is closer than most, which end a few blows apart.
    show:
      engine: rosas
      player: average
      seed: 1
      rounds: 1
      speed: 4
      page: 2
      watch_for: The marked move has the score nearest zero, whatever its visits. The round ends 5 HP apart.
  - kind: question
    title: How would you beat it?
    text: >-
      True ROSAS goes further, and scores every playout by how close it ends. Hit it, and it tries to
      hit you back just as hard. What is the safest way to try for a win against it?
    answers:
      - text: Attack without pause from the start
        because: The further ahead you get, the harder it fights, up to the full strength of the search.
      - text: Fall behind on purpose
        because: It will let you catch up, but no further. You end tied again.
      - text: Do nothing until the last second
        right: true
        because: >-
          While health is tied it has what it wants, so it has no reason to attack. A blow that lands as
          time runs out can never be answered. The paper notes that it never takes the initiative.
  - kind: failing
    title: The last second
    text: >-
      This simulated player keeps away until the last two seconds, and then strikes. True ROSAS has its
      tie, and leaves the player unhurt. Here the late attack wins, though more often it does not.
      Beside it is the paper's remedy, POSAS, which accepts any lead within 10% of full health. So it is
      free to start a fight.
    show:
      engine: true-rosas
      beside: posas
      player: hider
      seed: 2
      rounds: 1
      speed: 8
      watch_for: True ROSAS never lands a blow, and loses as time runs out. POSAS takes a lead, and wins.
  - kind: summary
    title: Close is not the same as fair
    text: >-
      An engine gets what it asks for. ROSAS asks for equal health, so effort earns little and waiting
      can pay. POSAS starts fights, at the price of looser results. Our default, adaptive, asks for a
      share of wins over many rounds instead. To see one decision being made, watch any fight, choose
      More, and then Watch the tree grow.
