# Silva et al.'s three agents, lying close together, for `evenmatch reproduce silva`. Each has what
# the paper gives it, but uses it sparingly, so that it beats the one below about two times in
# three. In opponents.yaml it nearly always does. The shares were set from matches between fixed
# levels, with no switcher playing.
levels:
  - {name: easy, about: "Attacks, defends and retreats", reaction_s: 0.45, hesitation: 0.1}
  - name: regular
    about: Adds potions and a few items
    reaction_s: 0.45
    hesitation: 0.1
    shopping: 0.3
    potions: true
  - name: hard
    about: Adds a few spells and hunts your hero
    reaction_s: 0.45
    hesitation: 0.1
    shopping: 0.3
    potions: true
    spells: 0.02
    clears_waves: 0.15
    aim_error: 35
    hunts: true
