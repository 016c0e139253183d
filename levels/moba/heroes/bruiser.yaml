name: Ironhorn
about: Drag them close and outlast them. Nobody wins a long brawl with him.
look: bruiser
health: 640
health_per_level: 72
health_regen: 4
mana: 180
mana_per_level: 14
mana_regen: 4.5
damage: 65
damage_per_level: 8
attack_s: 0.9
range: 65
speed: 185
sight: 500
max_level: 18
first_level_xp: 110
extra_xp_per_level: 22
respawn_s: 9
respawn_s_per_level: 1.5
recall_s: 3
gold: 200
xp: 110
build: [Oak Heart, Keen Blade, Sun Crown, Stone Shield, Gale Bow, Wolf Fang]
spells:
  - name: Cleave
    about: Swings his axe in a full circle, hurting everyone near him.
    shape: burst
    effects: [damage]
    look: cleave
    mana: 40
    cooldown_s: 5
    radius: 115
    power: 45
    power_per_rank: 18
    delay_s: 0.3
    levels: [1, 3, 5, 7]
  - name: Chain Hook
    about: Throws a hook through creeps. A hero that it catches is dragged to him and slowed.
    shape: line
    effects: [damage, slow, pull]
    look: hook
    mana: 50
    cooldown_s: 8
    range: 330
    radius: 20
    power: 35
    power_per_rank: 15
    delay_s: 0.55
    effect_s: 1.2
    levels: [1, 3, 5, 7]
  - name: Bull Rush
    about: Charges to a spot, hurting and slowing whoever stands there.
    shape: dash
    effects: [damage, slow]
    look: charge
    mana: 40
    cooldown_s: 8
    range: 210
    radius: 70
    power: 30
    power_per_rank: 14
    delay_s: 0.3
    effect_s: 1.2
    levels: [1, 3, 5, 7]
  - name: Earthshaker
    about: Heals himself, then stamps, hurting and stunning everyone near him.
    shape: burst
    effects: [heal, stun, damage]
    look: quake
    mana: 90
    cooldown_s: 40
    radius: 160
    power: 95
    power_per_rank: 45
    delay_s: 0.7
    effect_s: 1
    levels: [5, 9, 13]
