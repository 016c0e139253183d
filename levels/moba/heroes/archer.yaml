name: Swiftwind
about: Frail, but she outranges everyone, and no one fells a tower faster.
look: archer
health: 465
health_per_level: 50
health_regen: 2
mana: 200
mana_per_level: 15
mana_regen: 3
damage: 45
damage_per_level: 7
attack_s: 0.7
range: 215
speed: 175
sight: 500
max_level: 18
first_level_xp: 110
extra_xp_per_level: 22
respawn_s: 9
respawn_s_per_level: 1.5
recall_s: 3
gold: 200
xp: 110
build: [Keen Blade, Gale Bow, Oak Heart, Sun Crown, Wolf Fang, Swift Boots]
spells:
  - name: Quickdraw
    about: She shoots much faster for a while, at towers too.
    shape: self
    effects: [frenzy]
    look: quickdraw
    mana: 45
    cooldown_s: 10
    range: 240
    effect_s: 2.5
    effect_s_per_rank: 0.5
    levels: [1, 3, 5, 7]
  - name: Snare
    about: Throws a net that hurts whoever it lands on, and holds them for a moment.
    shape: circle
    effects: [stun, damage]
    look: snare
    mana: 55
    cooldown_s: 11
    range: 340
    radius: 65
    power: 35
    power_per_rank: 16
    delay_s: 0.6
    effect_s: 0.8
    levels: [1, 3, 5, 7]
  - name: Tumble
    about: Rolls a short way, and then runs faster.
    shape: dash
    effects: [haste]
    look: tumble
    mana: 30
    cooldown_s: 9
    range: 140
    delay_s: 0.2
    effect_s: 1.5
    effect_s_per_rank: 0.5
    levels: [1, 3, 5, 7]
  - name: Longshot
    about: Looses a great arrow that flies right across the screen, and stops at a hero.
    shape: line
    effects: [damage, slow]
    look: longshot
    mana: 90
    cooldown_s: 35
    range: 750
    radius: 26
    power: 150
    power_per_rank: 70
    delay_s: 0.85
    effect_s: 1.5
    levels: [5, 9, 13]
