title: A robot that rewrites its script
paper: Hoffmann, Dynamic Difficulty Adjustment (slides, 2019)
game: fps
summary: >-
  Fourteen rules compete for four places in a script. The robot learns to win, learns to hold back,
  and then meets a player whom no script can beat.
steps:
  - kind: scene
    title: Fourteen rules, four places
    text: >-
      The robot has a rulebase of attacks, pickups and ways to search. Each rule has a weight, 100 at
      first. Before a duel it draws four rules by weight: its script. If none of the four applies, it
      stands idle. After a win all four gain weight, after a loss they lose it, and the other ten make
      up the difference, so the total never changes.
    show:
      engine: learning
      player: static
      seed: 4
      set: [rules=slides, arena=foundry]
      rounds: 1
      page: 2
      watch_for: The lit rule is the one firing. On the map, the cone is all that the robot can see.
  - kind: method
    title: Rules are drawn into a script
    diagram: script
    text: >-
      Rules that were in a winning script grow heavier, and so are drawn more often. The weights and the
      duel shown here are an example.
  - kind: question
    title: Who gets the credit?
    text: >-
      The script is Lead rocket, Hunt, Shoot barrel and Dodge. The robot wins with a fitness F of 0.8,
      and never had a chance to shoot a barrel. The greatest reward, Rmax, is 100. What happens to the
      weight of Shoot barrel?
    answers:
      - text: It stays the same, since it never fired
        because: That would be fairer, but the method does not note which rules fired.
      - text: It gains 80, like the other three
        right: true
        because: >-
          Every rule of the script gets Rmax × F. A useless rule can ride along with good ones, and
          is found out only when it is drawn without them.
      - text: It loses 32, like the unused rules
        because: Only the ten rules outside the script pay. They share 4 × 80, which is 32 each.
  - kind: working
    title: It learns to win
    text: >-
      The simulated player is a novice, and the game's rules are the slides' own. The robot wins 2 of
      its first 5 duels, and 13 of the next 15. By then only four rules have any weight left, so a win
      can add no more. Its reaction and aim never change: all that it learns is tactics. Another seed
      finds other rules, sooner or later than this.
    show:
      engine: learning
      player: novice
      seed: 1
      set: [rules=slides, arena=foundry]
      rounds: 20
      speed: 16
      page: 3
      watch_for: Heal, Ambush and Lead rocket pull away. Heal ends heaviest, though it often does not fire at all.
  - kind: working
    title: It learns to hold back
    text: >-
      An opponent that nearly always wins is no fun. Top culling lowers a cap after each win, and a rule
      heavier than the cap cannot be drawn. This is the same simulated novice, on the same seed. We join
      after 5 duels, and the robot wins 9 of the next 15, where plain learning won 13.
    show:
      engine: culling
      player: novice
      seed: 1
      set: [rules=slides, arena=foundry]
      skip_rounds: 5
      rounds: 15
      speed: 16
      page: 3
      watch_for: A rule past the white line is culled, and cannot be drawn. Each robot win moves the line left.
  - kind: question
    title: And against an expert?
    text: >-
      Now a simulated expert plays against top culling, and wins duel after duel. The cap rises after
      each of the robot's losses. Will the match even out?
    answers:
      - text: Yes, once its best rules are freed
        because: They were free all along. A cap can only take good rules away.
      - text: Yes, it will invent a better tactic
        because: Dynamic scripting only picks among the rules that its designer wrote.
      - text: No, its best script is not enough
        right: true
        because: >-
          The robot's reaction and aim never change, and the expert outshoots it whichever rules it
          draws. Scaling can only make it weaker.
  - kind: failing
    title: No script is good enough
    text: >-
      On the left, top culling wins none of its first 20 duels against the expert. On the right, our
      default engine learns tactics in the same way, but also estimates the player's skill and sets its
      reaction and aim to match. It wins 1 of the first 5 while it finds that skill, and then 10 of 15.
    show:
      engine: culling
      beside: adaptive
      player: expert
      rounds: 20
      speed: 8
      watch_for: The expert's share of wins. On the left it stays at the top; on the right it falls to near the target.
  - kind: summary
    title: What to take away
    text: >-
      Dynamic scripting is quick, cheap and easy to read: one update a duel, and a weight for each
      rule. It gives credit to whole scripts, so passengers are rewarded too. Scaling can hold a strong
      agent back, but cannot lift a weak one. The range of difficulty is whatever the rulebase spans,
      unless something else, such as reaction and aim, moves as well.
