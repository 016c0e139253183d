# Items are suggested in this order. A hero can own each once.
starting_gold: 350
gold_per_second: 3
slots: 6
potion: {cost: 40, heals: 220, seconds: 4, carried: 2}
banner: {cost: 300, strength: 0.1}
items:
  - {name: Keen Blade, icon: blade, cost: 250, damage: 14}
  - {name: Oak Heart, icon: heart, cost: 300, health: 180}
  - {name: Swift Boots, icon: boots, cost: 250, speed: 22}
  - {name: Gale Bow, icon: bow, cost: 450, attack_speed: 0.25}
  - {name: Moon Orb, icon: orb, cost: 450, spell_power: 0.25, mana_regen: 2.5}
  - {name: Sun Crown, icon: crown, cost: 700, damage: 22, health: 150}
  - {name: Stone Shield, icon: shield, cost: 450, armour: 0.25}
  - {name: Wolf Fang, icon: fang, cost: 500, damage: 8, lifesteal: 0.12}
