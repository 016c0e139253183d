# The mage. Ranges and speeds are in map units, which are pixels on screen.
name: Starcaller
about: Wear them down with spells from afar, then finish them with a meteor.
look: mage
health: 540
health_per_level: 55
health_regen: 2
mana: 240
mana_per_level: 20
mana_regen: 3.5
damage: 58
damage_per_level: 8
attack_s: 0.85
range: 185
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
build: [Moon Orb, Sun Crown, Keen Blade, Oak Heart, Gale Bow, Swift Boots]
spells:
  - name: Star Bolt
    about: Fires a bolt in a line. It passes through creeps and stops at a hero.
    shape: line
    effects: [damage]
    look: bolt
    mana: 45
    cooldown_s: 5
    range: 400
    radius: 20
    power: 60
    power_per_rank: 24
    delay_s: 0.65
    levels: [1, 3, 5, 7]
  - name: Frost Ring
    about: Freezes a circle of ground after a moment, hurting and slowing everyone in it.
    shape: circle
    effects: [slow, damage]
    look: frost
    mana: 60
    cooldown_s: 9
    range: 330
    radius: 80
    power: 45
    power_per_rank: 20
    delay_s: 0.6
    effect_s: 2
    levels: [1, 3, 5, 7]
  - name: Wind Step
    about: Dashes a short way and raises a shield. Use it to escape, dodge or chase.
    shape: dash
    effects: [shield]
    look: dash
    mana: 40
    cooldown_s: 12
    range: 170
    power: 50
    power_per_rank: 25
    delay_s: 0.2
    effect_s: 3
    levels: [1, 3, 5, 7]
  - name: Meteor
    about: Calls down a meteor that hurts and stuns. Slow the enemy first.
    shape: circle
    effects: [stun, damage]
    look: meteor
    mana: 100
    cooldown_s: 40
    range: 380
    radius: 115
    power: 170
    power_per_rank: 80
    delay_s: 1
    effect_s: 1
    levels: [5, 9, 13]
