# A hero can own each item once. One with no build of its own is offered them in this order.
starting_gold: 350
gold_per_second: 3
slots: 6
potion: {cost: 30, heals_share: 0.6, seconds: 2, carried: 2}
banner: {cost: 300, strength: 0.1}
items:
  - {name: Keen Blade, icon: blade, cost: 250, damage: 14}
  - {name: Oak Heart, icon: heart, cost: 280, health: 170}
  - name: Swift Boots
    icon: boots
    cost: 220
    speed: 25
    passive: {when: last_hit, effects: [haste], effect_s: 1.5}
  - name: Gale Bow
    icon: bow
    cost: 450
    attack_speed: 0.25
    passive: {when: blow, every: 4, effects: [damage, slow], share: 0.3, effect_s: 1}
  - name: Moon Orb
    icon: orb
    cost: 280
    spell_power: 0.2
    mana_regen: 3
    passive: {when: last_hit, effects: [refresh], effect_s: 1.5}
  - name: Sun Crown
    icon: crown
    cost: 500
    health: 100
    spell_power: 0.35
    passive: {when: spell, effects: [damage], share: 0.7}
  - name: Stone Shield
    icon: shield
    cost: 450
    armour: 0.2
    passive: {when: struck, effects: [damage], share: 0.35}
  - name: Wolf Fang
    icon: fang
    cost: 500
    lifesteal: 0.1
    passive: {when: blow, effects: [splash], share: 0.35, radius: 100}
