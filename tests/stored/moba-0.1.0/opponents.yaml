# The opponent's levels, weakest first. easy, regular and hard are Silva et al.'s, and differ only
# as the paper says. The rest fill the ladder that `adaptive` and `fixed` climb.
levels:
  - name: sleepy
    about: "Is slow, timid and late to retreat"
    reaction_s: 0.85
    hesitation: 0.45
    aggression: 0.1
    retreat_below: 0.12
  - name: clumsy
    about: Hesitates and retreats late
    reaction_s: 0.6
    hesitation: 0.25
    aggression: 0.5
    retreat_below: 0.2
  - {name: easy, about: "Attacks, defends and retreats", reaction_s: 0.45, hesitation: 0.1}
  - name: thrifty
    about: Spends half of its gold
    reaction_s: 0.45
    hesitation: 0.1
    shopping: 0.5
  - name: regular
    about: Adds items and potions
    reaction_s: 0.45
    hesitation: 0.1
    shopping: 1
    potions: true
  - name: keen
    about: Casts a loose spell now and then
    reaction_s: 0.45
    hesitation: 0.1
    shopping: 1
    potions: true
    spells: 0.14
    clears_waves: 0.5
    aim_error: 60
    judgement: 0.3
  - name: hard
    about: Adds spells and hunts your hero
    reaction_s: 0.45
    hesitation: 0.1
    shopping: 1
    potions: true
    spells: 0.5
    clears_waves: 0.15
    aim_error: 35
    hunts: true
  - name: veteran
    about: "Takes last hits, dodges and picks fights"
    reaction_s: 0.33
    hesitation: 0.06
    shopping: 1
    potions: true
    spells: 0.55
    clears_waves: 0.2
    aim_error: 30
    hunts: true
    last_hits: 0.4
    dodging: 0.3
    judgement: 0.4
  - name: master
    about: Is quick and wastes nothing
    reaction_s: 0.18
    shopping: 1
    potions: true
    spells: 1
    aim_error: 8
    hunts: true
    last_hits: 1
    dodging: 1
    judgement: 1
