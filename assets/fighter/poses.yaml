# Poses for a fighter who faces right: [forward, up] from between the feet. A fighter is 220 tall.
# An animation has one key to hold, or three: wind-up, strike and recovery. Each key gives only what
# differs from its stance. game/fighter/content/poses.py describes the skeleton.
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
  gripping: {keys: [{hip: [-8, 88], lean: 6, hand: [74, 192], rear_hand: [70, 172], foot: [46, 9], rear_foot: [-58, 9]}]}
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

  # The super
  tempest:
    limb: hand
    keys:
      - {hip: [-10, 84], lean: -14, hand: [4, 224], rear_hand: [-50, 216], foot: [54, 9], rear_foot: [-62, 9]}
      - {hip: [16, 78], lean: 30, hand: [128, 160], rear_hand: [120, 108], foot: [72, 9], rear_foot: [-74, 9]}
      - {hip: [8, 84], lean: 22, hand: [104, 156], rear_hand: [92, 112], foot: [66, 9], rear_foot: [-66, 9]}

  # Signature moves
  flurry: {keys: [{foot: [54, 9], hand: [4, 224], hip: [-10, 84], lean: -14, rear_foot: [-62, 9], rear_hand: [-50, 216]}, {foot: [72, 9], hand: [128, 160], hip: [16, 78], lean: 30, rear_foot: [-74, 9], rear_hand: [120, 108]}, {foot: [66, 9], hand: [104, 156], hip: [8, 84], lean: 22, rear_foot: [-66, 9], rear_hand: [92, 112]}], limb: hand}
  pogo: {keys: [{foot: [6, 9], hand: [40, 150], hip: [10, 114], lean: -24, rear_foot: [46, 222], rear_hand: [-62, 140]}, {foot: [10, 9], hand: [70, 170], hip: [44, 106], lean: -8, rear_foot: [146, 116], rear_hand: [-20, 134]}, {foot: [-6, 9], hand: [88, 134], hip: [30, 88], lean: 26, rear_foot: [92, 9], rear_hand: [30, 110]}], limb: rear_foot}
  cartwheel: {keys: [{hand: [10, 140], hip: [-8, 88], lean: 28, rear_foot: [-58, 20], rear_hand: [-44, 132]}, {foot: [0, 70], hand: [56, 206], hip: [12, 134], lean: -20, rear_foot: [116, 142], rear_hand: [-80, 176]}, {foot: [-30, 9], hand: [70, 130], hip: [4, 86], lean: 22, rear_foot: [48, 9], rear_hand: [-36, 118]}], limb: rear_foot}
  root_sweep: {keys: [{foot: [26, 9], hand: [62, 14], hip: [0, 42], lean: 52, rear_foot: [-84, 12], rear_hand: [30, 50]}, {foot: [34, 9], hand: [52, 96], hip: [46, 34], lean: -36, rear_foot: [150, 14], rear_hand: [-24, 10]}, {foot: [30, 9], hand: [58, 96], hip: [20, 38], lean: 8, rear_foot: [88, 9], rear_hand: [-10, 22]}], limb: rear_foot, stance: crouch}
  bramble: {keys: [{hand: [52, 104], hip: [-14, 62], lean: 2, rear_hand: [-30, 196]}, {foot: [48, 9], hand: [30, 70], hip: [2, 44], lean: 58, rear_foot: [-62, 9], rear_hand: [90, 14]}, {hand: [44, 76], hip: [-4, 44], lean: 48, rear_foot: [-54, 9], rear_hand: [72, 20]}], limb: rear_hand, stance: crouch}
  bear_hug: {keys: [{hand: [54, 176], hip: [0, 96], lean: 16, rear_hand: [44, 120]}, {foot: [48, 9], hand: [74, 158], hip: [6, 94], lean: 20, rear_hand: [72, 130]}, {foot: [62, 9], hand: [128, 186], hip: [20, 92], lean: 28, rear_foot: [-46, 14], rear_hand: [118, 166]}], limb: hand}
  quake: {keys: [{hand: [52, 104], hip: [-14, 62], lean: 2, rear_hand: [-30, 196]}, {foot: [48, 9], hand: [30, 70], hip: [2, 44], lean: 58, rear_foot: [-62, 9], rear_hand: [90, 14]}, {hand: [44, 76], hip: [-4, 44], lean: 48, rear_foot: [-54, 9], rear_hand: [72, 20]}], limb: rear_hand, stance: crouch}
  comet: {keys: [{hand: [-16, 126], hip: [-16, 92], lean: -6, rear_foot: [-54, 9], rear_hand: [-34, 110]}, {foot: [60, 9], hand: [118, 150], hip: [10, 86], lean: 24, rear_foot: [-60, 9], rear_hand: [112, 126]}, {foot: [56, 9], hand: [96, 152], hip: [6, 90], lean: 18, rear_foot: [-56, 9], rear_hand: [86, 128]}], limb: hand}
  fade: {keys: [{foot: [34, 66], hand: [46, 176], hip: [0, 108], lean: -2, rear_foot: [-16, 9]}, {foot: [132, 110], hand: [44, 176], hip: [16, 108], lean: -18, rear_foot: [-10, 9], rear_hand: [-20, 140]}, {foot: [62, 56], hand: [48, 172], hip: [8, 106], lean: -6, rear_foot: [-14, 9], rear_hand: [12, 146]}], limb: foot}
  shield_bash: {keys: [{hand: [56, 168], hip: [-12, 98], lean: -4, rear_hand: [-26, 140]}, {foot: [64, 9], hand: [62, 134], hip: [26, 94], lean: 30, rear_foot: [-42, 14], rear_hand: [138, 154]}, {foot: [60, 9], hand: [62, 142], hip: [18, 95], lean: 25, rear_hand: [98, 134]}], limb: rear_hand}
  lance: {keys: [{foot: [36, 9], hand: [70, 176], hip: [12, 104], lean: 18, rear_foot: [-46, 62], rear_hand: [10, 130]}, {foot: [42, 9], hand: [50, 186], hip: [60, 116], lean: -46, rear_foot: [152, 178], rear_hand: [-32, 112]}, {foot: [38, 9], hand: [54, 180], hip: [34, 108], lean: -18, rear_foot: [84, 78], rear_hand: [-8, 130]}], limb: rear_foot}
  wildfire: {keys: [{hand: [54, 60], hip: [-18, 54], lean: 48, rear_foot: [-58, 9], rear_hand: [-22, 78]}, {foot: [114, 18], hand: [14, 92], hip: [2, 26], lean: -52, rear_foot: [40, 9], rear_hand: [-86, 12]}, {foot: [78, 9], hand: [40, 88], hip: [-6, 32], lean: -8, rear_foot: [10, 9], rear_hand: [-46, 12]}], limb: foot, stance: crouch}
  sunfall: {keys: [{foot: [34, 22], hand: [8, 240], hip: [-8, 110], lean: -16, rear_hand: [-26, 250]}, {foot: [60, 9], hand: [112, 136], hip: [16, 90], lean: 36, rear_hand: [122, 130]}, {foot: [58, 9], hand: [92, 78], hip: [12, 82], lean: 42, rear_hand: [86, 66]}], limb: rear_hand}
