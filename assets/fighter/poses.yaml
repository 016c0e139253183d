# Poses for a fighter who faces right: [forward, up] from between the feet. A fighter is 220 tall.
# An animation has one key to hold, or three: wind-up, strike and recovery. Each key gives only what
# differs from its stance. Acts and throws follow the animations.
# game/fighter/content/poses.py describes the skeleton.
stances:
  stand: {hip: [-4, 102], lean: 9, hand: [58, 166], rear_hand: [34, 146], foot: [38, 9], rear_foot: [-44, 9]}
  crouch: {hip: [-28, 40], lean: 36, hand: [52, 96], rear_hand: [34, 78], foot: [32, 9], rear_foot: [-34, 9]}
  air: {hip: [-4, 84], lean: 14, hand: [54, 146], rear_hand: [26, 128], foot: [28, 34], rear_foot: [-30, 16]}

animations:
  # What befalls a fighter
  idle: {keys: [{}]}
  landing: {keys: [{hip: [-6, 80], lean: 20, hand: [58, 130], rear_hand: [32, 112]}]}
  hit: {keys: [{hip: [-12, 100], lean: -24, hand: [22, 136], rear_hand: [-12, 112], foot: [34, 14]}]}
  hit_low: {stance: crouch, keys: [{hip: [-18, 50], lean: -10, hand: [24, 88], rear_hand: [4, 70]}]}
  block: {keys: [{hip: [-14, 94], lean: 2, hand: [30, 190], rear_hand: [28, 170], rear_foot: [-54, 9]}]}
  block_low: {stance: crouch, keys: [{hip: [-34, 38], lean: 24, hand: [28, 122], rear_hand: [28, 100]}]}
  tumble:
    stance: air
    keys: [{hip: [0, 70], lean: -22, hand: [46, 150], rear_hand: [30, 96], foot: [44, -10], rear_foot: [4, -26], roll: -52}]
  down:
    keys:
      - {hip: [10, 20], lean: -4, hand: [28, 130], rear_hand: [2, 4], foot: [4, -70], rear_foot: [2, -86], roll: -88}
      - {hip: [0, 24], lean: -28, hand: [30, 60], rear_hand: [-56, 10], foot: [62, 9], rear_foot: [40, 9]}
      - {hip: [-12, 52], lean: 36, hand: [52, 70], rear_hand: [30, 30], rear_foot: [-40, 9]}
  gripped: {keys: [{hip: [2, 104], lean: -14, hand: [48, 176], rear_hand: [40, 160], foot: [22, 14], rear_foot: [-22, 4]}]}
  rocked: {keys: [{hip: [-6, 104], lean: -40, hand: [40, 190], rear_hand: [10, 170], foot: [40, 24], rear_foot: [-30, 9]}]}
  winded: {keys: [{hip: [-34, 104], lean: 40, hand: [40, 96], rear_hand: [14, 100], foot: [10, 14], rear_foot: [-30, 9]}]}
  victory: {keys: [{hip: [0, 112], lean: -4, hand: [26, 262], rear_hand: [4, 122], foot: [26, 9], rear_foot: [-28, 9]}]}
  defeat: {keys: [{hip: [-14, 58], lean: 44, hand: [52, 62], rear_hand: [34, 14], foot: [34, 9], rear_foot: [-72, 12]}]}

  # Waiting and footwork
  stand: {keys: [{}]}
  crouch: {stance: crouch, keys: [{}]}
  fall: {stance: air, keys: [{}]}
  walk: {keys: [{hip: [0, 105], lean: 13, hand: [64, 166], rear_hand: [42, 148], foot: [24, 9], rear_foot: [-26, 9]}]}
  retreat: {keys: [{hip: [-6, 105], lean: 3, hand: [48, 174], rear_hand: [28, 154], foot: [22, 9], rear_foot: [-30, 9]}]}
  dash:
    keys:
      - {hip: [0, 90], lean: 24}
      - {hip: [6, 86], lean: 42, hand: [84, 128], rear_hand: [-10, 106], foot: [52, 22], rear_foot: [-74, 22]}
      - {hip: [0, 92], lean: 14, foot: [52, 9]}
  back_step:
    keys:
      - {hip: [0, 92], lean: 16}
      - {hip: [-12, 116], lean: -8, hand: [40, 184], rear_hand: [18, 160], foot: [44, 26], rear_foot: [-36, 30]}
      - {hip: [-12, 90], lean: 16, hand: [52, 150], rear_hand: [26, 132], rear_foot: [-58, 9]}
  jump:
    keys:
      - {hip: [-6, 74], lean: 24, hand: [40, 100], rear_hand: [-10, 84]}
      - {hip: [0, 108], lean: 0, hand: [40, 210], rear_hand: [22, 170], foot: [14, 10], rear_foot: [-12, 0]}
      - {hip: [-4, 86], lean: 12, hand: [52, 152], rear_hand: [26, 130], foot: [28, 32], rear_foot: [-28, 16]}
  jump_forward:
    keys:
      - {hip: [0, 74], lean: 32, hand: [50, 100], rear_hand: [-14, 88]}
      - {hip: [4, 102], lean: 20, hand: [72, 186], rear_hand: [-16, 126], foot: [36, 48], rear_foot: [-46, 6]}
      - {hip: [-2, 84], lean: 22, hand: [60, 144], rear_hand: [30, 124], foot: [28, 36], rear_foot: [-32, 20]}
  jump_back:
    keys:
      - {hip: [-12, 76], lean: 14, hand: [44, 116], rear_hand: [10, 96]}
      - {hip: [-4, 104], lean: -14, hand: [34, 188], rear_hand: [10, 160], foot: [42, 14], rear_foot: [-6, 30]}
      - {hip: [-4, 84], lean: 4, hand: [46, 152], rear_hand: [22, 132], foot: [34, 30], rear_foot: [-22, 18]}
  drop:
    stance: air
    keys:
      - {lean: 26, foot: [24, 48], rear_foot: [-18, 40]}
      - {hip: [0, 104], lean: 4, hand: [44, 214], rear_hand: [-30, 206], foot: [16, 0], rear_foot: [-14, 4]}
      - {hip: [-2, 92], foot: [26, 8], rear_foot: [-26, 8]}

  # Guards
  high_guard: {keys: [{hip: [-8, 98], lean: 8, hand: [44, 194], rear_hand: [40, 172]}]}
  low_guard: {stance: crouch, keys: [{hip: [-30, 38], lean: 32, hand: [42, 122], rear_hand: [42, 98]}]}
  air_guard: {stance: air, keys: [{lean: 18, hand: [52, 176], rear_hand: [50, 152], foot: [32, 46], rear_foot: [0, 30]}]}

  # Standing normals
  jab:
    limb: hand
    keys:
      - {hip: [-6, 101], lean: 6, hand: [40, 160]}
      - {hip: [6, 102], lean: 15, hand: [114, 164], rear_hand: [42, 152], foot: [44, 9]}
      - {hip: [2, 102], lean: 12, hand: [78, 160]}
  cross:
    limb: rear_hand
    keys:
      - {hip: [-12, 98], lean: -4, hand: [56, 168], rear_hand: [-26, 140]}
      - {hip: [26, 94], lean: 30, hand: [62, 134], rear_hand: [138, 154], foot: [64, 9], rear_foot: [-42, 14]}
      - {hip: [18, 95], lean: 25, hand: [62, 142], rear_hand: [98, 134], foot: [60, 9]}
  hammer_fist:
    limb: rear_hand
    keys:
      - {hip: [-8, 110], lean: -16, hand: [8, 240], rear_hand: [-26, 250], foot: [34, 22]}
      - {hip: [16, 90], lean: 36, hand: [112, 136], rear_hand: [122, 130], foot: [60, 9]}
      - {hip: [12, 82], lean: 42, hand: [92, 78], rear_hand: [86, 66], foot: [58, 9]}
  snap_kick:
    limb: foot
    keys:
      - {hip: [0, 108], lean: -2, foot: [34, 66], rear_foot: [-16, 9], hand: [46, 176]}
      - {hip: [16, 108], lean: -18, foot: [132, 110], rear_foot: [-10, 9], hand: [44, 176], rear_hand: [-20, 140]}
      - {hip: [8, 106], lean: -6, foot: [62, 56], rear_foot: [-14, 9], hand: [48, 172], rear_hand: [12, 146]}
  roundhouse:
    limb: rear_foot
    keys:
      - {hip: [12, 104], lean: 18, foot: [36, 9], rear_foot: [-46, 62], hand: [70, 176], rear_hand: [10, 130]}
      - {hip: [60, 116], lean: -46, foot: [42, 9], rear_foot: [152, 178], hand: [50, 186], rear_hand: [-32, 112]}
      - {hip: [34, 108], lean: -18, foot: [38, 9], rear_foot: [84, 78], hand: [54, 180], rear_hand: [-8, 130]}
  axe_kick:
    limb: rear_foot
    keys:
      - {hip: [10, 114], lean: -24, foot: [6, 9], rear_foot: [46, 222], hand: [40, 150], rear_hand: [-62, 140]}
      - {hip: [44, 106], lean: -8, foot: [10, 9], rear_foot: [146, 116], hand: [70, 170], rear_hand: [-20, 134]}
      - {hip: [30, 88], lean: 26, foot: [-6, 9], rear_foot: [92, 9], hand: [88, 134], rear_hand: [30, 110]}

  # Crouching normals
  low_jab:
    stance: crouch
    limb: hand
    keys:
      - {lean: 30, hand: [34, 92]}
      - {hip: [-12, 44], lean: 42, hand: [116, 98]}
      - {hip: [-20, 42], lean: 39, hand: [82, 98]}
  uppercut:
    stance: crouch
    limb: rear_hand
    keys:
      - {hip: [-8, 44], lean: 42, rear_hand: [14, 44]}
      - {hip: [30, 106], lean: 14, rear_hand: [82, 240], hand: [52, 138], foot: [48, 9], rear_foot: [-20, 16]}
      - {hip: [16, 94], lean: 6, rear_hand: [44, 214], hand: [50, 132], foot: [46, 9], rear_foot: [-28, 9]}
  shin_kick:
    stance: crouch
    limb: foot
    keys:
      - {hip: [-10, 50], lean: 16, foot: [34, 22]}
      - {hip: [14, 44], lean: -8, foot: [128, 18], rear_foot: [-10, 9], hand: [52, 110], rear_hand: [-26, 60]}
      - {hip: [2, 46], lean: 12, foot: [74, 12], rear_foot: [-22, 9]}
  sweep:
    stance: crouch
    limb: rear_foot
    keys:
      - {hip: [0, 42], lean: 52, foot: [26, 9], rear_foot: [-84, 12], hand: [62, 14], rear_hand: [30, 50]}
      - {hip: [46, 34], lean: -36, foot: [34, 9], rear_foot: [150, 14], hand: [52, 96], rear_hand: [-24, 10]}
      - {hip: [20, 38], lean: 8, foot: [30, 9], rear_foot: [88, 9], hand: [58, 96], rear_hand: [-10, 22]}

  # Air normals
  air_jab:
    stance: air
    limb: hand
    keys:
      - {lean: 6, hand: [34, 152]}
      - {lean: 28, hand: [106, 108], rear_foot: [-48, 26]}
      - {lean: 20, hand: [72, 124]}
  air_smash:
    stance: air
    limb: rear_hand
    keys:
      - {lean: -16, hand: [0, 216], rear_hand: [-34, 222], rear_foot: [-50, 30]}
      - {lean: 48, hand: [98, 82], rear_hand: [102, 72], foot: [8, 22], rear_foot: [-56, 40]}
      - {lean: 38, hand: [64, 64], rear_hand: [54, 56], foot: [14, 24]}
  air_kick:
    stance: air
    limb: foot
    keys:
      - {lean: 4, foot: [26, 56]}
      - {hip: [4, 88], lean: -14, foot: [108, 40], rear_foot: [-10, 44], hand: [42, 156], rear_hand: [-36, 128]}
      - {lean: 0, foot: [58, 34], rear_foot: [-20, 30]}
  flying_kick:
    stance: air
    limb: rear_foot
    keys:
      - {lean: 24, foot: [24, 44], rear_foot: [-30, 58]}
      - {hip: [28, 88], lean: -38, rear_foot: [132, 78], foot: [30, 48], hand: [42, 146], rear_hand: [-62, 126]}
      - {hip: [12, 86], lean: -12, rear_foot: [66, 44], foot: [14, 36], rear_hand: [-16, 122]}
  stomp:
    stance: air
    limb: rear_foot
    keys:
      - {hip: [-4, 98], lean: 22, foot: [30, 70], rear_foot: [10, 66], hand: [60, 184], rear_hand: [-24, 170]}
      - {hip: [4, 96], lean: 4, foot: [26, 54], rear_foot: [32, -10], hand: [56, 196], rear_hand: [-52, 184]}
      - {hip: [0, 90], foot: [28, 42], rear_foot: [4, 8]}

  # Throws
  throw:
    limb: hand
    keys:
      - {hip: [0, 96], lean: 16, hand: [54, 176], rear_hand: [44, 120]}
      - {hip: [6, 94], lean: 20, hand: [74, 158], rear_hand: [72, 130], foot: [48, 9]}
      - {hip: [20, 92], lean: 28, hand: [128, 186], rear_hand: [118, 166], foot: [62, 9], rear_foot: [-46, 14]}
  back_throw:
    limb: hand
    keys:
      - {hip: [-4, 84], lean: 28, hand: [58, 140], rear_hand: [40, 100]}
      - {hip: [2, 76], lean: 32, hand: [72, 122], rear_hand: [68, 96], foot: [46, 9]}
      - {hip: [-4, 100], lean: -36, hand: [-62, 226], rear_hand: [-84, 208]}

  # Specials
  bolt:
    limb: hand
    keys:
      - {hip: [-16, 92], lean: -6, hand: [-16, 126], rear_hand: [-34, 110], rear_foot: [-54, 9]}
      - {hip: [10, 86], lean: 24, hand: [118, 150], rear_hand: [112, 126], foot: [60, 9], rear_foot: [-60, 9]}
      - {hip: [6, 90], lean: 18, hand: [96, 152], rear_hand: [86, 128], foot: [56, 9], rear_foot: [-56, 9]}
  ground_wave:
    stance: crouch
    limb: rear_hand
    keys:
      - {hip: [-14, 62], lean: 2, rear_hand: [-30, 196], hand: [52, 104]}
      - {hip: [2, 44], lean: 58, rear_hand: [90, 14], hand: [30, 70], foot: [48, 9], rear_foot: [-62, 9]}
      - {hip: [-4, 44], lean: 48, rear_hand: [72, 20], hand: [44, 76], rear_foot: [-54, 9]}
  rising_fist:
    limb: rear_hand
    keys:
      - {hip: [0, 62], lean: 36, rear_hand: [32, 66], hand: [62, 112]}
      - {hip: [20, 108], lean: 8, rear_hand: [62, 250], hand: [22, 124], foot: [50, 58], rear_foot: [0, 0]}
      - {hip: [6, 100], lean: -8, rear_hand: [10, 226], hand: [44, 140], foot: [32, 22], rear_foot: [-20, 9]}
  whirlwind:
    limb: rear_foot
    keys:
      - {hip: [-8, 88], lean: 28, hand: [10, 140], rear_hand: [-44, 132], rear_foot: [-58, 20]}
      - {hip: [12, 134], lean: -20, rear_foot: [116, 142], foot: [0, 70], hand: [56, 206], rear_hand: [-80, 176]}
      - {hip: [4, 86], lean: 22, rear_foot: [48, 9], foot: [-30, 9], hand: [70, 130], rear_hand: [-36, 118]}
  slide:
    stance: crouch
    limb: foot
    keys:
      - {hip: [-18, 54], lean: 48, hand: [54, 60], rear_hand: [-22, 78], rear_foot: [-58, 9]}
      - {hip: [2, 26], lean: -52, foot: [114, 18], rear_foot: [40, 9], hand: [14, 92], rear_hand: [-86, 12]}
      - {hip: [-6, 32], lean: -8, foot: [78, 9], rear_foot: [10, 9], hand: [40, 88], rear_hand: [-46, 12]}
  flip_kick:
    limb: rear_foot
    keys:
      - {hip: [0, 110], lean: 34, hand: [44, 110], rear_hand: [34, 96], foot: [22, 68], rear_foot: [6, 60], roll: -200}
      - {hip: [16, 112], lean: -26, rear_foot: [118, 124], foot: [14, 40], hand: [40, 180], rear_hand: [-72, 150]}
      - {hip: [6, 74], lean: 30, rear_foot: [64, 9], foot: [-30, 9], hand: [76, 112], rear_hand: [-14, 96]}
  air_bolt:
    stance: air
    limb: hand
    keys:
      - {lean: -10, hand: [-8, 190], rear_hand: [-32, 176]}
      - {lean: 30, hand: [96, 104], rear_hand: [84, 86], foot: [6, 28], rear_foot: [-52, 30]}
      - {lean: 18, hand: [74, 118], rear_hand: [60, 100]}
  dive_kick:
    stance: air
    limb: rear_foot
    keys:
      - {hip: [-6, 96], lean: 30, foot: [20, 64], rear_foot: [2, 60], hand: [52, 180], rear_hand: [-30, 170]}
      - {hip: [10, 86], lean: -32, rear_foot: [86, 10], foot: [14, 44], hand: [22, 158], rear_hand: [-84, 172]}
      - {lean: -6, rear_foot: [44, 12], foot: [14, 30]}

  # The super. Move tables in which it is one shot use tempest.
  tempest:
    limb: hand
    keys:
      - {hip: [-10, 84], lean: -14, hand: [4, 224], rear_hand: [-50, 216], foot: [54, 9], rear_foot: [-62, 9]}
      - {hip: [16, 78], lean: 30, hand: [128, 160], rear_hand: [120, 108], foot: [72, 9], rear_foot: [-74, 9]}
      - {hip: [8, 84], lean: 22, hand: [104, 156], rear_hand: [92, 112], foot: [66, 9], rear_foot: [-66, 9]}
  flurry:
    limb: rear_hand
    prop: {name: rush, follows: floor}
    keys:
      - {hip: [-14, 70], lean: 34, hand: [84, 110], rear_hand: [-60, 150], foot: [48, 9], rear_foot: [-78, 9]}
      - {hip: [-10, 88], lean: 44, hand: [-30, 120], rear_hand: [108, 138], foot: [36, 34], rear_foot: [-104, 36]}
      - {hip: [4, 66], lean: 34, hand: [-20, 96], rear_hand: [64, 40], foot: [70, 9], rear_foot: [-62, 9]}

  # Signature moves
  pogo:
    limb: foot
    tell: coil
    opening: sit_dazed
    keys:
      - {hip: [-8, 34], lean: 44, hand: [-50, 90], rear_hand: [-60, 70], foot: [14, 9], rear_foot: [-8, 9]}
      - {hip: [10, 104], lean: -10, hand: [40, 250], rear_hand: [-50, 240], foot: [98, 116], rear_foot: [-4, 2]}
      - {hip: [0, 22], lean: -36, hand: [20, 150], rear_hand: [-90, 110], foot: [84, 70], rear_foot: [92, 36]}
    swept_to: {hip: [0, 64], lean: -24, hand: [20, 210], rear_hand: [-90, 170], foot: [100, 26], rear_foot: [34, 14]}
  cartwheel:
    limb: foot
    keys:
      - {hip: [0, 104], lean: 0, hand: [40, 250], rear_hand: [-30, 250], foot: [50, 6], rear_foot: [-60, 10], roll: -270}
      - {hip: [6, 128], lean: 0, hand: [30, 256], rear_hand: [-30, 256], foot: [-78, 58], rear_foot: [76, 50], roll: -180}
      - {hip: [0, 104], lean: -6, hand: [60, 236], rear_hand: [-70, 230], foot: [44, 9], rear_foot: [-44, 12]}
    swept_to: {hip: [0, 116], lean: 0, hand: [30, 256], rear_hand: [-50, 250], foot: [-54, 22], rear_foot: [76, 50], roll: -102}
  root_sweep:
    stance: crouch
    limb: rear_foot
    tell: take_root
    opening: bad_back
    prop: {name: leaves, follows: rear_foot, spin: 24}
    keys:
      - {hip: [-6, 46], lean: 78, hand: [70, 8], rear_hand: [46, 8], foot: [10, 9], rear_foot: [-116, 24]}
      - {hip: [36, 28], lean: -58, hand: [-20, 8], rear_hand: [-44, 8], foot: [44, 9], rear_foot: [140, 20]}
      - {hip: [20, 22], lean: -40, hand: [-10, 8], rear_hand: [-44, 8], foot: [50, 9], rear_foot: [122, 10]}
  bramble:
    stance: crouch
    limb: hand
    keys:
      - {hip: [-20, 64], lean: -6, hand: [0, 206], rear_hand: [-14, 200], foot: [36, 9], rear_foot: [-60, 9]}
      - {hip: [-8, 42], lean: 66, hand: [96, 12], rear_hand: [78, 10], foot: [30, 9], rear_foot: [-76, 9]}
      - {hip: [-18, 46], lean: 24, hand: [84, 124], rear_hand: [72, 96], foot: [30, 9], rear_foot: [-66, 9]}
  bear_hug:
    limb: hand
    tell: want_a_hug
    opening: hug_the_air
    keys:
      - {hip: [-16, 84], lean: -6, hand: [50, 220], rear_hand: [-110, 190], foot: [44, 30], rear_foot: [-54, 9]}
      - {hip: [-16, 88], lean: 30, hand: [86, 160], rear_hand: [88, 112], foot: [36, 16], rear_foot: [-92, 20]}
      - {hip: [0, 88], lean: 46, hand: [50, 126], rear_hand: [62, 134], foot: [44, 9], rear_foot: [-70, 40]}
  quake:
    stance: crouch
    limb: foot
    prop: {name: rocks, follows: floor}
    keys:
      - {hip: [-16, 104], lean: -34, hand: [40, 150], rear_hand: [-110, 170], foot: [64, 170], rear_foot: [-24, 9]}
      - {hip: [6, 52], lean: 22, hand: [66, 64], rear_hand: [-6, 62], foot: [80, 9], rear_foot: [-62, 9]}
      - {hip: [4, 60], lean: 14, hand: [62, 72], rear_hand: [-10, 68], foot: [80, 9], rear_foot: [-62, 9]}
  comet:
    limb: hand
    tell: gather_light
    opening: drained
    keys:
      - {hip: [-6, 114], lean: -30, hand: [-60, 246], rear_hand: [-84, 236], foot: [40, 40], rear_foot: [-20, 12]}
      - {hip: [6, 108], lean: 18, hand: [108, 196], rear_hand: [98, 184], foot: [34, 9], rear_foot: [-76, 44]}
      - {hip: [4, 98], lean: 34, hand: [104, 130], rear_hand: [86, 112], foot: [36, 9], rear_foot: [-54, 14]}
  fade:
    limb: foot
    prop: {name: mist, follows: floor}
    keys:
      - {hip: [0, 84], lean: 26, hand: [20, 150], rear_hand: [36, 160], foot: [22, 9], rear_foot: [-20, 9]}
      - {hip: [14, 134], lean: -52, hand: [-20, 250], rear_hand: [-116, 150], foot: [114, 170], rear_foot: [22, 62]}
      - {hip: [-10, 92], lean: 20, hand: [80, 150], rear_hand: [-76, 150], foot: [50, 9], rear_foot: [-36, 9]}
  shield_bash:
    limb: hand
    tell: dig_in
    opening: overreach
    prop: {name: rush, follows: floor}
    keys:
      - {hip: [-34, 72], lean: 14, hand: [26, 124], rear_hand: [10, 112], foot: [34, 9], rear_foot: [-80, 9]}
      - {hip: [-4, 80], lean: 42, hand: [98, 122], rear_hand: [76, 112], foot: [48, 9], rear_foot: [-98, 18]}
      - {hip: [6, 88], lean: 48, hand: [108, 84], rear_hand: [-20, 130], foot: [52, 9], rear_foot: [-76, 26]}
  lance:
    limb: foot
    prop: {name: point, follows: foot}
    keys:
      - {hip: [-12, 108], lean: -12, hand: [64, 176], rear_hand: [-30, 150], foot: [14, 88], rear_foot: [-16, 9]}
      - {hip: [58, 112], lean: -66, hand: [60, 156], rear_hand: [-80, 130], foot: [170, 122], rear_foot: [22, 9]}
      - {hip: [30, 108], lean: -28, hand: [56, 168], rear_hand: [-40, 140], foot: [70, 76], rear_foot: [12, 9]}
  wildfire:
    stance: crouch
    limb: foot
    tell: kindle
    opening: burnt_out
    prop: {name: flames, follows: foot}
    keys:
      - {hip: [-24, 52], lean: 70, hand: [58, 10], rear_hand: [-50, 100], foot: [10, 9], rear_foot: [-96, 9]}
      - {hip: [-2, 28], lean: -44, hand: [30, 100], rear_hand: [-100, 60], foot: [106, 22], rear_foot: [22, 9]}
      - {hip: [-10, 36], lean: 6, hand: [44, 70], rear_hand: [-46, 10], foot: [70, 9], rear_foot: [0, 9]}
  sunfall:
    limb: hand
    tell: raise_the_sun
    opening: burnt_out
    prop: {name: sun, follows: hand, spin: 12}
    keys:
      - {hip: [-4, 116], lean: -30, hand: [-60, 260], rear_hand: [-110, 140], foot: [40, 66], rear_foot: [-14, 12]}
      - {hip: [0, 122], lean: 26, hand: [100, 206], rear_hand: [-50, 160], foot: [36, 56], rear_foot: [-76, 50]}
      - {hip: [-26, 56], lean: 46, hand: [60, 14], rear_hand: [-20, 100], foot: [46, 9], rear_foot: [-66, 9]}
    swept_to: {hip: [-10, 98], lean: 34, hand: [106, 110], rear_hand: [-46, 150], foot: [44, 24], rear_foot: [-78, 34]}

# Loops of poses. A hand that is placed out of reach makes a straight arm.
acts:
  # Announcing an attack. The first key has to say which, since it may be all that is seen.
  windmill:
    sound: whirr
    prop: {name: whirl, follows: neck, spin: 15}
    ticks: 6
    times: 2
    then: admire_fist
    base: {lean: -12, hand: [90, 166], foot: [52, 9], rear_foot: [-50, 9]}
    keys:
      - {hip: [-14, 98], rear_hand: [-170, 160]}
      - {hip: [-12, 104], rear_hand: [-30, 300], foot: [52, 20]}
      - {hip: [-6, 98], rear_hand: [110, 160], lean: -4}
      - {hip: [-10, 90], rear_hand: [-30, 20]}
  admire_fist:
    ticks: 8
    times: 2
    then: wild_windmill
    base: {hand: [16, 108], foot: [40, 9], rear_foot: [-40, 9]}
    keys:
      - {hip: [4, 106], lean: -14, rear_hand: [42, 204]}
      - {hip: [0, 98], lean: 4, rear_hand: [62, 182]}
  wild_windmill:
    prop: {name: whirl, follows: neck, spin: 22.5}
    ticks: 4
    base: {lean: -26, hand: [70, 190], foot: [70, 50], rear_foot: [-24, 9]}
    keys:
      - {hip: [-14, 104], rear_hand: [-190, 160]}
      - {hip: [-12, 110], rear_hand: [-46, 300], foot: [76, 62]}
      - {hip: [-8, 106], rear_hand: [100, 160], lean: -20}
      - {hip: [-12, 100], rear_hand: [-46, 20], foot: [66, 42]}
  hop:
    sound: boing
    ticks: 9
    times: 3
    then: teeter
    keys:
      - {hip: [-8, 92], lean: -6, hand: [70, 190], rear_hand: [-96, 180], foot: [52, 92], rear_foot: [-10, 9]}
      - {hip: [-6, 140], lean: -14, hand: [66, 170], rear_hand: [-110, 160], foot: [84, 130], rear_foot: [-14, 40]}
  teeter:
    ticks: 9
    then: hop
    base: {rear_foot: [-10, 9]}
    keys:
      - {hip: [0, 110], lean: -30, hand: [30, 260], rear_hand: [-130, 130], foot: [96, 130]}
      - {hip: [6, 106], lean: -46, hand: [50, 170], rear_hand: [-90, 240], foot: [104, 156]}
      - {hip: [-14, 108], lean: 4, hand: [60, 240], rear_hand: [-100, 130], foot: [50, 84]}
      - {hip: [-22, 104], lean: 20, hand: [90, 130], rear_hand: [-60, 230], foot: [36, 76]}
  eye_ankles:
    sound: hmm
    prop: {name: stare, follows: neck}
    ticks: 11
    times: 2
    then: point_at_ankles
    base: {foot: [10, 9], rear_foot: [-58, 9]}
    keys:
      - {hip: [-56, 78], lean: 76, hand: [56, 104], rear_hand: [-66, 104]}
      - {hip: [-46, 62], lean: 74, hand: [66, 92], rear_hand: [-56, 90]}
  point_at_ankles:
    prop: {name: stare, follows: neck}
    ticks: 6
    times: 3
    then: eye_ankles
    base: {foot: [10, 9], rear_foot: [-62, 9], hand: [4, 50]}
    keys:
      - {hip: [-42, 42], lean: 54, rear_hand: [90, 20]}
      - {hip: [-48, 46], lean: 46, rear_hand: [40, 56]}
  reach_tall:
    sound: stretch
    ticks: 10
    times: 2
    then: topple
    keys:
      - {hip: [0, 124], lean: -10, hand: [40, 290], rear_hand: [-84, 280], foot: [12, 18], rear_foot: [-12, 18]}
      - {hip: [2, 112], lean: -20, hand: [0, 270], rear_hand: [-110, 230], foot: [14, 9], rear_foot: [-12, 9]}
  topple:
    ticks: 8
    times: 2
    then: reach_tall
    base: {rear_foot: [-12, 14]}
    keys:
      - {hip: [12, 116], lean: -36, hand: [-20, 290], rear_hand: [-150, 220], foot: [64, 40]}
      - {hip: [8, 120], lean: -24, hand: [20, 290], rear_hand: [-110, 260], foot: [36, 22]}
  arms_wide:
    sound: creep
    ticks: 10
    times: 3
    then: grasp
    keys:
      - {hip: [0, 76], lean: 2, hand: [100, 190], rear_hand: [-100, 190], foot: [56, 9], rear_foot: [-56, 9]}
      - {hip: [-4, 94], lean: -8, hand: [80, 230], rear_hand: [-110, 170], foot: [58, 40], rear_foot: [-50, 9]}
  grasp:
    ticks: 7
    times: 2
    then: arms_wide
    base: {foot: [56, 9], rear_foot: [-56, 9]}
    keys:
      - {hip: [-6, 80], lean: 14, hand: [76, 214], rear_hand: [76, 76]}
      - {hip: [-2, 76], lean: 20, hand: [84, 150], rear_hand: [82, 126]}
  knead:
    sound: charge
    prop: {name: light, follows: rear_hand, spin: 6}
    ticks: 6
    base: {foot: [50, 9], rear_foot: [-60, 9]}
    keys:
      - {hip: [-22, 80], lean: -8, hand: [-50, 150], rear_hand: [-76, 116]}
      - {hip: [-20, 74], lean: -2, hand: [-34, 122], rear_hand: [-70, 128]}
      - {hip: [-22, 78], lean: -8, hand: [-50, 96], rear_hand: [-66, 118]}
      - {hip: [-24, 84], lean: -14, hand: [-70, 128], rear_hand: [-72, 108]}
  limber_up:
    sound: boing
    ticks: 11
    base: {foot: [14, 9], rear_foot: [-12, 9]}
    keys:
      - {hip: [-28, 54], lean: 40, hand: [-70, 110], rear_hand: [-84, 96]}
      - {hip: [-4, 106], lean: -4, hand: [76, 220], rear_hand: [66, 200]}

  # The tells of signature moves
  coil:
    sound: coil
    prop: {name: spring, follows: floor}
    ticks: 7
    keys:
      - {hip: [-14, 92], lean: 30, hand: [44, 104], rear_hand: [36, 96], foot: [12, 58], rear_foot: [-8, 58]}
      - {hip: [-4, 196], lean: 0, hand: [80, 320], rear_hand: [-100, 310], foot: [12, 96], rear_foot: [-8, 96]}
  take_root:
    sound: rustle
    stance: crouch
    prop: {name: roots, follows: floor, grows: true}
    ticks: 6
    base: {hand: [62, 8], rear_hand: [36, 8], foot: [-4, 9]}
    keys:
      - {hip: [-22, 50], lean: 76, rear_foot: [-130, 20]}
      - {hip: [-16, 66], lean: 90, rear_foot: [-96, 140]}
      - {hip: [-14, 60], lean: 84, rear_foot: [-50, 76]}
      - {hip: [-18, 44], lean: 72, rear_foot: [-56, 14]}
  want_a_hug:
    sound: growl
    prop: {name: hearts, follows: neck, grows: true}
    ticks: 9
    keys:
      - {hip: [0, 96], lean: -14, hand: [100, 230], rear_hand: [-130, 220], foot: [62, 46], rear_foot: [-46, 9]}
      - {hip: [0, 72], lean: -2, hand: [110, 160], rear_hand: [-110, 160], foot: [62, 9], rear_foot: [-60, 9]}
      - {hip: [8, 96], lean: -2, hand: [110, 220], rear_hand: [-110, 230], foot: [50, 9], rear_foot: [-66, 44]}
      - {hip: [0, 72], lean: -2, hand: [110, 160], rear_hand: [-110, 160], foot: [62, 9], rear_foot: [-60, 9]}
  gather_light:
    sound: chime
    prop: {name: light, follows: hand, spin: 6, grows: true}
    ticks: 12
    keys:
      - {hip: [0, 134], lean: -8, hand: [20, 290], rear_hand: [-90, 280], foot: [6, 26], rear_foot: [-30, 64]}
      - {hip: [0, 144], lean: -14, hand: [6, 300], rear_hand: [-110, 270], foot: [2, 36], rear_foot: [-36, 78]}
  dig_in:
    sound: clang
    prop: {name: gleam, follows: hand, spin: 4, grows: true}
    ticks: 6
    base: {hand: [52, 92], rear_hand: [34, 96], foot: [26, 9]}
    keys:
      - {hip: [-32, 62], lean: 32, rear_foot: [-50, 9]}
      - {hip: [-30, 60], lean: 36, rear_foot: [-112, 12]}
      - {hip: [-32, 68], lean: 34, rear_foot: [-92, 48]}
  kindle:
    sound: crackle
    stance: crouch
    prop: {name: flames, follows: floor, grows: true}
    ticks: 6
    base: {foot: [22, 9], rear_foot: [-104, 9], hand: [70, 10]}
    keys:
      - {hip: [-20, 40], lean: 66, rear_hand: [-50, 130]}
      - {hip: [-28, 64], lean: 82, rear_hand: [0, 170]}
  raise_the_sun:
    sound: flare
    prop: {name: sun, follows: hand, spin: 6, grows: true}
    ticks: 8
    base: {rear_foot: [-8, 14]}
    keys:
      - {hip: [0, 120], lean: -6, hand: [30, 300], rear_hand: [-100, 150], foot: [26, 70]}
      - {hip: [0, 122], lean: -14, hand: [4, 300], rear_hand: [-110, 180], foot: [32, 80]}

  # Their openings
  sit_dazed:
    ticks: 10
    base: {hip: [0, 20], foot: [96, 14], rear_foot: [84, 9]}
    keys:
      - {lean: -22, hand: [20, 14], rear_hand: [-54, 10]}
      - {lean: 14, hand: [46, 14], rear_hand: [-20, 10], foot: [92, 26]}
  bad_back:
    stance: crouch
    ticks: 11
    base: {foot: [40, 9], rear_foot: [-56, 9], hand: [72, 10]}
    keys:
      - {hip: [-8, 50], lean: 62, rear_hand: [-16, 72]}
      - {hip: [-6, 60], lean: 48, rear_hand: [-20, 82]}
  hug_the_air:
    ticks: 11
    keys:
      - {hip: [-4, 94], lean: 34, hand: [20, 140], rear_hand: [52, 146], foot: [24, 9], rear_foot: [-50, 34]}
      - {hip: [4, 96], lean: -14, hand: [-14, 152], rear_hand: [16, 164], foot: [44, 26], rear_foot: [-22, 9]}
  drained:
    ticks: 12
    base: {foot: [12, 9], rear_foot: [-30, 9]}
    keys:
      - {hip: [-14, 84], lean: 56, hand: [56, 20], rear_hand: [36, 20]}
      - {hip: [-10, 94], lean: 38, hand: [28, 40], rear_hand: [10, 40]}
  overreach:
    ticks: 7
    base: {foot: [40, 9]}
    keys:
      - {hip: [8, 100], lean: 54, hand: [110, 80], rear_hand: [10, 210], rear_foot: [-84, 70]}
      - {hip: [6, 98], lean: 44, hand: [100, 70], rear_hand: [-40, 150], rear_foot: [-76, 44]}
  burnt_out:
    ticks: 8
    base: {foot: [4, 9], rear_foot: [-62, 9], hand: [6, 58], rear_hand: [-16, 54]}
    keys:
      - {hip: [-60, 76], lean: 58}
      - {hip: [-58, 84], lean: 40}

# A throw in five moments: the grip, the heave, the hoist, the last chance to break it, and the hurl.
throws:
  throw:
    - thrower: &grip {hip: [4, 88], lean: 20, hand: [76, 156], rear_hand: [72, 116], foot: [46, 9], rear_foot: [-52, 9]}
      victim: &seized {hip: [0, 104], lean: -14, hand: [48, 186], rear_hand: [-40, 170], foot: [22, 12], rear_foot: [-22, 6]}
      carried: [84, 106]
    - thrower: {hip: [0, 62], lean: 14, hand: [70, 150], rear_hand: [52, 120], foot: [46, 9], rear_foot: [-52, 9]}
      victim: {lean: -10, hand: [60, 210], rear_hand: [30, 220], foot: [40, 24], rear_foot: [-10, 6], roll: -36}
      carried: [62, 146]
    - thrower: {hip: [0, 106], lean: -4, hand: [44, 246], rear_hand: [-20, 250], foot: [40, 9], rear_foot: [-44, 9]}
      victim: {lean: -14, hand: [76, 190], rear_hand: [50, 230], foot: [60, 30], rear_foot: [-30, 10], roll: -88}
      carried: [-16, 264]
    - thrower: {hip: [-8, 96], lean: -22, hand: [-6, 236], rear_hand: [-70, 230], foot: [52, 22], rear_foot: [-50, 9]}
      victim: {lean: -6, hand: [50, 230], rear_hand: [76, 170], foot: [-10, 6], rear_foot: [60, 40], roll: -74}
      carried: [-62, 242]
    - thrower: &hurl {hip: [18, 90], lean: 34, hand: [128, 190], rear_hand: [118, 170], foot: [62, 9], rear_foot: [-56, 20]}
      victim: &hurled {lean: 10, hand: [70, 120], rear_hand: [60, 100], foot: [50, 20], rear_foot: [30, 4], roll: -104}
      carried: [104, 216]
  back_throw:
    - {thrower: *grip, victim: *seized, carried: [84, 106]}
    - thrower: {hip: [4, 54], lean: 36, hand: [76, 130], rear_hand: [70, 90], foot: [46, 9], rear_foot: [-48, 9]}
      victim: {lean: 34, hand: [90, 150], rear_hand: [70, 130], foot: [0, 6], rear_foot: [-40, 20], roll: 16}
      carried: [78, 126]
    - thrower: {hip: [2, 96], lean: 0, hand: [60, 210], rear_hand: [10, 232], foot: [42, 9], rear_foot: [-44, 9]}
      victim: {lean: 14, hand: [70, 200], rear_hand: [30, 230], foot: [30, 6], rear_foot: [-50, 30], roll: 66}
      carried: [50, 232]
    - thrower: {hip: [8, 102], lean: -22, hand: [6, 244], rear_hand: [-40, 236], foot: [42, 9], rear_foot: [-46, 9]}
      victim: {lean: 10, hand: [40, 230], rear_hand: [74, 180], foot: [-44, 20], rear_foot: [30, 10], roll: 106}
      carried: [4, 268]
    - thrower: {hip: [4, 88], lean: -52, hand: [-100, 200], rear_hand: [-124, 170], foot: [48, 14], rear_foot: [-52, 9]}
      victim: {lean: 20, hand: [76, 160], rear_hand: [60, 130], foot: [-20, 6], rear_foot: [30, 10], roll: 170}
      carried: [-116, 240]
  bear_hug:
    - thrower: {hip: [0, 84], lean: 20, hand: [96, 140], rear_hand: [92, 122], foot: [46, 9], rear_foot: [-56, 9]}
      victim: *seized
      carried: [68, 106]
    - thrower: {hip: [6, 100], lean: -22, hand: [56, 176], rear_hand: [54, 160], foot: [44, 9], rear_foot: [-50, 9]}
      victim: {lean: -34, hand: [20, 250], rear_hand: [-90, 210], foot: [-50, 30], rear_foot: [-10, 0], roll: 10}
      carried: [40, 158]
    - thrower: {hip: [8, 92], lean: -32, hand: [40, 172], rear_hand: [36, 156], foot: [44, 9], rear_foot: [-50, 9]}
      victim: {lean: -48, hand: [-30, 250], rear_hand: [-120, 160], foot: [-10, 0], rear_foot: [-70, 44], roll: 18}
      carried: [28, 166]
    - thrower: {hip: [-4, 104], lean: -14, hand: [20, 246], rear_hand: [-44, 242], foot: [50, 18], rear_foot: [-48, 9]}
      victim: {lean: -16, hand: [50, 230], rear_hand: [76, 170], foot: [0, 0], rear_foot: [50, 30], roll: -70}
      carried: [-30, 254]
    - {thrower: *hurl, victim: *hurled, carried: [104, 216]}
