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

# What `adaptive` and `fixed` climb, weakest first. Every opponent level shops, casts and defends.
ladder:
  - {name: sleepy, about: "Dithers, and blunders into towers",
     reaction_s: 2, hesitation: 0.95, shopping: 0.85, taste: 0, spells: 0.09, clears_waves: 0.03,
     aim_error: 200, aggression: 0.03, retreat_below: 0.01, last_hits: 0, dodging: 0,
     judgement: 0, tower_sense: 0, wardens: 0.002, sieges: 0, potions: true, guards_base: true,
     hunts: true, zeal: 0.02}
  - {name: clumsy, about: "Hesitates, and seldom retreats",
     reaction_s: 1.75, hesitation: 0.87, shopping: 0.85, taste: 0, spells: 0.11,
     clears_waves: 0.04, aim_error: 185, aggression: 0.07, retreat_below: 0.03, last_hits: 0,
     dodging: 0, judgement: 0, tower_sense: 0.06, wardens: 0.005, sieges: 0, potions: true,
     guards_base: true, hunts: true, zeal: 0.03}
  - {name: eager, about: "Is slow, and buys whatever shines",
     reaction_s: 1.2, hesitation: 0.63, shopping: 0.85, taste: 0.1, spells: 0.15,
     clears_waves: 0.1, aim_error: 140, aggression: 0.25, retreat_below: 0.15, last_hits: 0,
     dodging: 0, judgement: 0, tower_sense: 0.55, wardens: 0.02, sieges: 0, potions: true,
     guards_base: true, hunts: true, zeal: 0.05}
  - {name: steady, about: "Minds towers, and turns for home in time",
     reaction_s: 0.78, hesitation: 0.35, shopping: 0.9, taste: 0.4, spells: 0.2,
     clears_waves: 0.15, aim_error: 95, aggression: 0.5, retreat_below: 0.3, last_hits: 0,
     dodging: 0, judgement: 0.05, tower_sense: 0.97, wardens: 0.07, sieges: 0, potions: true,
     guards_base: true, hunts: true, zeal: 0.08}
  - {name: capable, about: "Shops sensibly, and lands some spells",
     reaction_s: 0.55, hesitation: 0.17, shopping: 0.9, taste: 0.7, spells: 0.22,
     clears_waves: 0.2, aim_error: 75, aggression: 0.7, retreat_below: 0.35, last_hits: 0.05,
     dodging: 0.03, judgement: 0.12, tower_sense: 1, wardens: 0.1, sieges: 0.05, potions: true,
     guards_base: true, hunts: true, zeal: 0.15}
  - {name: keen, about: "Hunts your hero, and wants the warden",
     reaction_s: 0.46, hesitation: 0.11, shopping: 1, taste: 1, spells: 0.3, clears_waves: 0.25,
     aim_error: 55, aggression: 0.9, retreat_below: 0.38, last_hits: 0.15, dodging: 0.1,
     judgement: 0.22, tower_sense: 1, wardens: 0.15, sieges: 0.1, potions: true,
     guards_base: true, hunts: true, zeal: 0.3}
  - {name: sharp, about: "Aims well, and takes some last hits",
     reaction_s: 0.38, hesitation: 0.07, shopping: 1, taste: 1, spells: 0.45, clears_waves: 0.35,
     aim_error: 38, aggression: 1, retreat_below: 0.37, last_hits: 0.35, dodging: 0.25,
     judgement: 0.4, tower_sense: 1, wardens: 0.22, sieges: 0.2, potions: true, guards_base: true,
     hunts: true, zeal: 0.55}
  - {name: veteran, about: "Takes last hits, dodges and picks fights",
     reaction_s: 0.28, hesitation: 0.03, shopping: 1, taste: 1, spells: 0.7, clears_waves: 0.6,
     aim_error: 22, aggression: 1, retreat_below: 0.34, last_hits: 0.65, dodging: 0.55,
     judgement: 0.65, tower_sense: 1, wardens: 0.3, sieges: 0.3, potions: true, guards_base: true,
     hunts: true, zeal: 0.85}
  - {name: master, about: "Is quick and wastes nothing",
     reaction_s: 0.18, hesitation: 0, shopping: 1, taste: 1, spells: 1, clears_waves: 1,
     aim_error: 8, aggression: 1, retreat_below: 0.3, last_hits: 1, dodging: 1, judgement: 1,
     tower_sense: 1, wardens: 0.4, sieges: 0.4, potions: true, guards_base: true, hunts: true,
     zeal: 1}
