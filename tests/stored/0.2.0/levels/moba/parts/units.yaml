# Creeps and structures. A creep's gold goes only to a hero who lands the last hit.
sight: 320
melee: {health: 240, damage: 14, attack_s: 1, range: 35, speed: 110, gold: 26, xp: 30}
ranged: {health: 170, damage: 22, attack_s: 1.2, range: 140, speed: 110, gold: 32, xp: 30}
golem: {health: 420, damage: 26, attack_s: 1.4, range: 42, speed: 110, gold: 55, xp: 45}
tower: {health: 1350, damage: 85, attack_s: 1, range: 235, gold: 150, xp: 40}
ancient: {health: 2300, damage: 50, attack_s: 1, range: 235}
warden: {health: 800, damage: 26, attack_s: 1.4, range: 50, speed: 110, gold: 100, xp: 80}
