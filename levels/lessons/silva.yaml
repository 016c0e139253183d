title: Switching levels in a MOBA
paper: Silva, Silva and Chaimowicz, Dynamic Difficulty Adjustment on MOBA Games
game: moba
summary: >-
  Three opponents and one number decide which of them you face. It follows a change in fortune, but
  cannot see a lead that is already there.
steps:
  - kind: scene
    title: One number for a whole match
    text: >-
      Silva and colleagues built three opponents. Easy attacks and retreats, regular adds items, and
      hard adds spells and hunts you. They score each side by P = hero level − deaths + towers destroyed.
      First, see what happens with no adjustment: the easy agent takes the player's side against hard.
    show:
      engine: hard
      player: easy
      seed: 0
      speed: 8
      page: 2
      watch_for: The top chart. The two lines of P part at 2:00, and end at 4 and 11.
  - kind: method
    title: α against ±β
    diagram: switch
    text: >-
      The switcher compares how much each side has gained since its last check. A small β makes it
      switch often, and a large one seldom.
  - kind: question
    title: When should it switch?
    text: >-
      Every 15 seconds the switcher works out α, your gain in P minus its own. It moves up an opponent
      level when α is 1 or more, and down when α is −1 or less. Since the last check you gained a hero
      level and died once, and it gained a hero level. What does it do?
    answers:
      - text: Moves up
        because: That needs you to have gained more than it did, and your death cancelled your gain.
      - text: Stays where it is
        because: Your own P did not change, but α compares you with the opponent, whose P rose.
      - text: Moves down
        right: true
        because: You gained 1 − 1 = 0 and it gained 1, so α = −1.
  - kind: working
    title: It answers a change of fortune
    text: >-
      Here the regular agent plays against the switcher, which steps up when the player gains on it, and
      down when it gains on the player. Until 3:45 the two are never more than 1 apart. Then the player
      dies, and the switcher drops to easy. That does not repay the gap: after 21 switches it wins, 16
      to 10.
    show:
      engine: switcher
      player: regular
      seed: 2
      speed: 8
      page: 2
      watch_for: A spike of α that reaches the edge of the band is a step in the opponent level below it.
  - kind: question
    title: What about a standing lead?
    text: >-
      You lead by 8 in P. In the next 15 seconds the opponent gains a hero level, and nothing else
      happens. What does the switcher do?
    answers:
      - text: Moves up, since it is far behind
        because: That is what a person would do, but the gap itself appears nowhere in α.
      - text: Moves down
        right: true
        because: α = 0 − 1 = −1. It sees only that it has just gained on you, so it eases off.
  - kind: failing
    title: Easing off while losing
    text: >-
      A simulated expert takes the lead at once. The switcher steps down whenever it gains on the
      player, however far behind it is. At 2:30 it drops to regular while it trails by 6. The match ends
      13 to 2.
    show:
      engine: switcher
      player: expert
      seed: 0
      speed: 8
      page: 2
      watch_for: The opponent level falls at 1:30 and at 2:30, though the switcher is behind both times.
  - kind: failing
    title: It never learns who you are
    text: >-
      This is the same expert's third match. The switcher starts at regular yet again, and has nothing
      above hard. Beside it, our engine starts near the opponent level that it has learnt, steers by the
      lead in structures, and waits between switches. It aims to win half of its matches, and wins this
      one, which is longer than most.
    show:
      engine: switcher
      beside: adaptive
      player: expert
      seed: 0
      skip_rounds: 2
      speed: 8
      watch_for: The player's lead, under each match. The switcher is routed at 3:17. Adaptive wins at 11:38.
  - kind: summary
    title: Steer by the lead
    text: >-
      Switching among a few hand-made opponents is simple, and easy to explain. But a rule that sees
      only changes is blind to a lead, and acts on every stray point. Nor can it play better than its
      best level. Our engine steers by the lead that decides the match, has more opponent levels, and
      remembers the player. All the players here were simulated.
