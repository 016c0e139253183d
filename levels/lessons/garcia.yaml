title: Evolving a whack-a-mole
paper: Garcia, Crocomo and Andrade, Dynamic Difficulty Adjustment in a Whac-A-Mole like Game
game: mole
summary: >-
  Five chromosomes compete to place the next mole. They find out what a hand is good at, and then
  find a way to ask nothing of it.
steps:
  - kind: scene
    title: One dial is not enough
    text: >-
      Someone recovering the use of a hand may move well from side to side and hardly at all up and
      down. One dial from easy to hard cannot suit both directions. So Garcia and colleagues gave each
      mole three genes: its time on screen t, and its distances dx and dy from the mallet. Then they let
      the genes evolve while the person plays.
  - kind: method
    title: One generation
    diagram: generation
    text: >-
      Five chromosomes each place one mole. The fittest is kept beside four mutants of it, whose changed
      genes are unlit here. Haste and distance earn fitness, and a miss costs it.
  - kind: question
    title: What will evolve?
    text: >-
      The simulated player called profile 1 crosses three holes a second sideways, but needs twenty
      seconds for one hole up or down. What will the fittest chromosome look like?
    answers:
      - text: Near moles, with plenty of time
        because: That would be easy to hit, but fitness pays for haste and distance, not for hits.
      - text: Far across, same row, with little time
        right: true
        because: >-
          Sideways distance and haste both earn fitness, and this player can deliver both. Any
          distance up or down all but ensures a miss, and distance left costs twice what distance earns.
      - text: Far in both directions
        because: The distance earns 4 for each unit, but the part left uncovered costs 8.
  - kind: working
    title: It finds the strong direction
    text: >-
      Nobody tells the method which way this player can move. Here the very first elite has dx at its
      greatest, 0.8, and dy at 0. On other seeds that takes a few generations. The mutants keep testing
      other ideas, and only those with less time win.
    show:
      engine: evolution
      player: profile1
      seed: 1
      page: 2
      speed: 4
      watch_for: The Elite row. Its dx stays at 0.8 and dy at 0, while t falls to 0.
  - kind: question
    title: And for a very slow hand?
    text: >-
      Profile 3 is slow in every direction, and needs over three seconds to reach the edge of the next
      hole. Which chromosome is fittest now?
    answers:
      - text: One hole away, with a long time
        because: >-
          That is what a therapist would choose. But the time that it needs gives up over 1 point
          of haste, and one hole earns under 0.6.
      - text: No distance, and almost no time
        right: true
        because: A mole under the mallet is hit at once, and earns the full 2 points for haste.
  - kind: failing
    title: Hits without moving
    text: >-
      The player who most needs exercise gets the least. We join after 40 moles. By the end evolution has
      49 hits in 100, but 43 of those came up under the mallet. Nor can anyone ask it for a hit rate.
      Beside it, the reach model gives the same simulated player a real reach every time, and 76 hits in 100.
    show:
      engine: evolution
      beside: adaptive
      player: profile3
      seed: 0
      skip_rounds: 40
      speed: 4
      watch_for: With evolution, moles keep rising under the mallet. With adaptive, the mallet has to travel.
  - kind: failing
    title: An average can hide a weak side
    text: >-
      Would a simple staircase do? It shortens the time after a hit and lengthens it after a miss,
      and meets its target overall. But this simulated player is three times slower to the left, and
      that side gets most of the misses. A diagonal reach is counted under both of its directions.
    show:
      engine: staircase
      player: weak-sided
      seed: 0
      skip_rounds: 100
      speed: 2
      page: 2
      watch_for: Hits by direction. The total is near 75%, but fewer than half of the moves to the left succeed.
  - kind: summary
    title: You get what you reward
    text: >-
      Evolution fits several kinds of difficulty at once, with no model of the player. But it
      maximises its fitness, not the purpose behind it. The reach model states the purpose instead: a
      hit rate in every direction, and a real movement for every mole. All the players here were
      simulated, as they were in the paper.
