# Silva et al.'s three agents, which differ only as the paper says.
levels:
  - {name: easy, about: "Attacks, defends and retreats", reaction_s: 0.45, hesitation: 0.1}
  - name: regular
    about: Adds items and potions
    reaction_s: 0.45
    hesitation: 0.1
    shopping: 1
    potions: true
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

# What `adaptive` and `fixed` climb, weakest first. Every opponent level casts and defends.
ladder:
  - {name: sleepy, about: "Hangs back, and forgets to shop",
     reaction_s: 1.8, hesitation: 0.76, shopping: 0, taste: 0, spells: 0.08, clears_waves: 0.05,
     aim_error: 110, aggression: 0.3, retreat_below: 0.1, last_hits: 0, dodging: 0, judgement: 0,
     lanecraft: 0, tower_sense: 0.8, wardens: 0, sieges: 0, zeal: 0.05, potions: true,
     guards_base: true, hunts: true}
  - {name: clumsy, about: "Hesitates, and seldom retreats",
     reaction_s: 1.5, hesitation: 0.6, shopping: 0.3, taste: 0, spells: 0.11, clears_waves: 0.07,
     aim_error: 105, aggression: 0.35, retreat_below: 0.15, last_hits: 0, dodging: 0, judgement: 0,
     lanecraft: 0, tower_sense: 0.85, wardens: 0.005, sieges: 0, zeal: 0.05, potions: true,
     guards_base: true, hunts: true}
  - {name: eager, about: "Is slow, and buys whatever shines",
     reaction_s: 1.1, hesitation: 0.42, shopping: 0.6, taste: 0.2, spells: 0.15, clears_waves: 0.1,
     aim_error: 95, aggression: 0.4, retreat_below: 0.22, last_hits: 0, dodging: 0, judgement: 0,
     lanecraft: 0, tower_sense: 0.9, wardens: 0.02, sieges: 0, zeal: 0.06, potions: true,
     guards_base: true, hunts: true}
  - {name: steady, about: "Minds towers, and turns for home in time",
     reaction_s: 0.78, hesitation: 0.26, shopping: 0.8, taste: 0.5, spells: 0.19,
     clears_waves: 0.15, aim_error: 85, aggression: 0.5, retreat_below: 0.3, last_hits: 0,
     dodging: 0, judgement: 0.05, lanecraft: 0, tower_sense: 0.97, wardens: 0.07, sieges: 0,
     zeal: 0.08, potions: true, guards_base: true, hunts: true}
  - {name: capable, about: "Shops sensibly, and lands some spells",
     reaction_s: 0.58, hesitation: 0.15, shopping: 0.9, taste: 0.8, spells: 0.23,
     clears_waves: 0.22, aim_error: 70, aggression: 0.7, retreat_below: 0.36, last_hits: 0.05,
     dodging: 0.03, judgement: 0.12, lanecraft: 0.08, tower_sense: 1, wardens: 0.1, sieges: 0.08,
     zeal: 0.15, potions: true, guards_base: true, hunts: true}
  - {name: keen, about: "Hunts your hero, and wants the warden",
     reaction_s: 0.43, hesitation: 0.08, shopping: 1, taste: 1, spells: 0.33, clears_waves: 0.36,
     aim_error: 50, aggression: 0.9, retreat_below: 0.42, last_hits: 0.2, dodging: 0.14,
     judgement: 0.27, lanecraft: 0.28, tower_sense: 1, wardens: 0.18, sieges: 0.26, zeal: 0.37,
     potions: true, guards_base: true, hunts: true}
  - {name: sharp, about: "Aims well, and takes some last hits",
     reaction_s: 0.31, hesitation: 0.03, shopping: 1, taste: 1, spells: 0.55, clears_waves: 0.6,
     aim_error: 29, aggression: 1, retreat_below: 0.48, last_hits: 0.52, dodging: 0.42,
     judgement: 0.55, lanecraft: 0.6, tower_sense: 1, wardens: 0.32, sieges: 0.58, zeal: 0.72,
     potions: true, guards_base: true, hunts: true}
  - {name: veteran, about: "Takes last hits, dodges and picks fights",
     reaction_s: 0.22, hesitation: 0.01, shopping: 1, taste: 1, spells: 0.83, clears_waves: 0.85,
     aim_error: 15, aggression: 1, retreat_below: 0.52, last_hits: 0.83, dodging: 0.78,
     judgement: 0.83, lanecraft: 0.85, tower_sense: 1, wardens: 0.44, sieges: 0.85, zeal: 0.93,
     potions: true, guards_base: true, hunts: true}
  - {name: master, about: "Is quick and wastes nothing",
     reaction_s: 0.18, hesitation: 0, shopping: 1, taste: 1, spells: 1, clears_waves: 1,
     aim_error: 8, aggression: 1, retreat_below: 0.54, last_hits: 1, dodging: 1, judgement: 1,
     lanecraft: 1, tower_sense: 1, wardens: 0.5, sieges: 1, zeal: 1, potions: true,
     guards_base: true, hunts: true}

# Good play gets more out of some heroes than others, which these make up for.
edges: {mage: -0.08, bruiser: 0.11, archer: 0.03}
