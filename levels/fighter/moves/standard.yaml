# Frame data for both fighters. Times are in ticks (60 a second). A fighter is 220 tall and 64 wide.
# docs/level-files.md lists the keys and their limits.
moves:
  # Waiting
  - {name: stand, group: no_op, active: 8, yields: true}
  - {name: crouch, group: no_op, stance: crouch, active: 10, yields: true}
  - {name: fall, group: no_op, stance: air, active: 6, yields: true}

  # Footwork
  - {name: walk, group: move, active: 10, speed: 4, yields: true}
  - {name: retreat, group: move, active: 10, speed: -3, yields: true}
  - {name: dash, group: move, startup: 2, active: 11, recovery: 4, speed: 11}
  - {name: back_step, group: move, startup: 2, active: 10, recovery: 9, speed: -10}
  - {name: jump, group: move, startup: 4, active: 8, lift: 19}
  - {name: jump_forward, group: move, startup: 4, active: 8, lift: 19, speed: 6}
  - {name: jump_back, group: move, startup: 4, active: 8, lift: 19, speed: -5}
  - {name: drop, group: move, stance: air, startup: 2, active: 12, lift: -12}

  # Guards
  - {name: high_guard, group: guard, height: high, active: 14, yields: true}
  - {name: low_guard, group: guard, stance: crouch, height: low, active: 14, yields: true}
  - {name: air_guard, group: guard, stance: air, height: air, active: 14, yields: true}

  # Standing normals
  - {name: jab, group: normal_attack, button: punch,
     startup: 6, active: 2, recovery: 12, damage: 15, height: mid, stun: 14, push: 6,
     rank: 1, cancels: true, box: {near: 30, far: 122, low: 140, high: 185}}
  - {name: cross, group: normal_attack, stick: forward, button: punch,
     startup: 11, active: 3, recovery: 18, damage: 25, height: mid, stun: 22, push: 9,
     rank: 3, cancels: true, box: {near: 30, far: 146, low: 130, high: 180}}
  - {name: hammer_fist, group: normal_attack, stick: back, button: punch,
     startup: 18, active: 3, recovery: 15, damage: 30, height: high, stun: 21, push: 7,
     rank: 3, box: {near: 30, far: 130, low: 100, high: 200}}
  - {name: snap_kick, group: normal_attack, button: kick,
     startup: 9, active: 3, recovery: 16, damage: 18, height: mid, stun: 19, push: 6,
     rank: 2, cancels: true, box: {near: 30, far: 142, low: 85, high: 135}}
  - {name: roundhouse, group: normal_attack, stick: forward, button: kick,
     startup: 15, active: 4, recovery: 20, damage: 31, height: mid, stun: 23, push: 12,
     rank: 3, box: {near: 40, far: 162, low: 152, high: 210}}
  - {name: axe_kick, group: normal_attack, stick: back, button: kick,
     startup: 22, active: 3, recovery: 20, damage: 32, height: high, stun: 24, knock_up: 9,
     rank: 3, box: {near: 40, far: 156, low: 80, high: 190}}

  # Crouching normals
  - {name: low_jab, group: normal_attack, stance: crouch, stick: down, button: punch,
     startup: 6, active: 2, recovery: 12, damage: 13, height: mid, stun: 14, push: 6,
     rank: 1, cancels: true, box: {near: 30, far: 124, low: 80, high: 120}}
  - {name: uppercut, group: normal_attack, stance: crouch, stick: down_forward, button: punch,
     startup: 10, active: 5, recovery: 22, damage: 26, height: mid, stun: 20, knock_up: 15,
     rank: 3, box: {near: 15, far: 100, low: 110, high: 265}}
  - {name: shin_kick, group: normal_attack, stance: crouch, stick: down, button: kick,
     startup: 9, active: 3, recovery: 16, damage: 16, height: low, stun: 19, push: 6,
     rank: 2, cancels: true, box: {near: 30, far: 138, low: 0, high: 45}}
  - {name: sweep, group: normal_attack, stance: crouch, stick: down_forward, button: kick,
     startup: 15, active: 4, recovery: 29, damage: 24, height: low, stun: 20, knock_up: 9,
     rank: 3, box: {near: 30, far: 160, low: 0, high: 40}}

  # Air normals
  - {name: air_jab, group: normal_attack, stance: air, button: punch,
     startup: 5, active: 6, recovery: 9, damage: 15, height: high, stun: 15, push: 6,
     rank: 1, cancels: true, box: {near: 20, far: 112, low: 80, high: 150}}
  - {name: air_smash, group: normal_attack, stance: air, stick: forward, button: punch,
     startup: 11, active: 5, recovery: 14, damage: 27, height: high, stun: 21, push: 7,
     rank: 3, box: {near: 20, far: 112, low: 40, high: 140}}
  - {name: air_kick, group: normal_attack, stance: air, button: kick,
     startup: 7, active: 7, recovery: 12, damage: 19, height: high, stun: 18, push: 7,
     rank: 2, cancels: true, box: {near: 20, far: 118, low: 15, high: 80}}
  - {name: flying_kick, group: normal_attack, stance: air, stick: forward, button: kick,
     startup: 11, active: 6, recovery: 15, damage: 25, height: high, stun: 20, push: 11,
     rank: 3, box: {near: 20, far: 142, low: 50, high: 110}}
  - {name: stomp, group: normal_attack, stance: air, stick: down, button: kick,
     startup: 9, active: 8, recovery: 14, damage: 22, height: high, stun: 19, push: 6,
     rank: 3, box: {near: -35, far: 62, low: -20, high: 50}}

  # Throws
  - {name: throw, group: normal_attack, button: throw,
     startup: 7, active: 2, recovery: 26, damage: 31, height: throw, push: 16, knock_up: 12,
     box: {near: 20, far: 80, low: 100, high: 170}}
  - {name: back_throw, group: normal_attack, stick: back, button: throw,
     startup: 10, active: 2, recovery: 28, damage: 34, height: throw, push: -14, knock_up: 19,
     box: {near: 20, far: 78, low: 80, high: 150}}

  # Specials
  - {name: bolt, group: special_attack, button: special, motion: 236P, cost: 25,
     startup: 15, active: 4, recovery: 22, damage: 24, height: mid, stun: 19, push: 8, rank: 4,
     box: {near: 80, far: 130, low: 115, high: 160}, shot: {speed: 9, ticks: 90}}
  - {name: ground_wave, group: special_attack, stance: crouch, stick: back, button: special,
     motion: 214P, cost: 30,
     startup: 18, active: 4, recovery: 22, damage: 25, height: low, stun: 20, push: 7, rank: 4,
     box: {near: 60, far: 120, low: 0, high: 56}, shot: {speed: 7, ticks: 60}}
  - {name: rising_fist, group: special_attack, stick: down, button: special, motion: 623P,
     cost: 40, invulnerable: 7, speed: 2, lift: 15,
     startup: 6, active: 9, recovery: 38, damage: 36, height: mid, stun: 20, knock_up: 18, rank: 4,
     box: {near: 10, far: 88, low: 110, high: 265}}
  - {name: whirlwind, group: special_attack, stick: forward, button: special, motion: 236K,
     cost: 35, speed: 8,
     startup: 14, active: 16, recovery: 22, damage: 31, height: mid, stun: 20, push: 14,
     knock_up: 11, rank: 4, box: {near: 10, far: 126, low: 110, high: 170}}
  - {name: slide, group: special_attack, stance: crouch, stick: down_forward, button: special,
     motion: 623K, cost: 30, speed: 10,
     startup: 13, active: 12, recovery: 24, damage: 26, height: low, stun: 18, knock_up: 10,
     rank: 4, box: {near: 10, far: 122, low: 0, high: 45}}
  - {name: flip_kick, group: special_attack, stick: down_back, button: special, motion: 214K,
     cost: 35, speed: 6, lift: 7,
     startup: 19, active: 11, recovery: 20, damage: 35, height: high, stun: 22, knock_up: 9,
     rank: 4, box: {near: 20, far: 128, low: 80, high: 170}}
  - {name: air_bolt, group: special_attack, stance: air, button: special, motion: 236P, cost: 25,
     startup: 12, active: 4, recovery: 20, damage: 20, height: mid, stun: 17, push: 7, rank: 4,
     box: {near: 60, far: 110, low: 75, high: 120}, shot: {speed: 9, drop: 5, ticks: 70}}
  - {name: dive_kick, group: special_attack, stance: air, stick: down, button: special,
     motion: 214K, cost: 30, speed: 10, lift: -7,
     startup: 10, active: 16, recovery: 10, damage: 27, height: high, stun: 18, push: 9, rank: 4,
     box: {near: 10, far: 96, low: -5, high: 65}}

  # The super: a rush, and a flurry if it lands
  - {name: tempest, group: special_attack, pose: flurry, button: super, motion: 236236P, cost: 150,
     invulnerable: 12, speed: 16, hits: 7,
     startup: 6, active: 14, recovery: 32, damage: 105, height: mid, stun: 24, push: 18,
     knock_up: 15, rank: 5, box: {near: 10, far: 112, low: 60, high: 195}}
