# Evenmatch settings. Change a value here, give a file of only the keys that differ with
# --settings FILE, or give one with --set key.path=value. `evenmatch settings` prints this file.

window:
  # Width of the window in pixels. (640 to 7680)
  width: 1280
  # Height of the window in pixels. (360 to 4320)
  height: 720
  # Fill the whole screen. A shortcut switches at any time.
  fullscreen: false
  # Pictures drawn each second, or 0 to match the display. Game speed does not depend on it. (0 to
  # 360)
  frames_per_second: 0

audio:
  # Loudness of sound effects. (0 to 1)
  effects: 0.8
  # Loudness of music. (0 to 1)
  music: 0.4

comfort:
  # Shake the picture on heavy hits.
  shake: true
  # Flash on hits and explosions.
  flashes: true
  # Stick movement that is ignored. Raise it if a worn stick drifts. (0 to 0.6)
  stick_dead_zone: 0.2

# Inputs by game and action, replacing the defaults: {fighter: {jump: [key:space, pad:a]}}.
controls: {}

# For each controller that was set up in Options, the axes of its sticks.
pads: {}

fighter:
  # Where to fight. (shrine, rooftop)
  stage: shrine
  # Holding away from an attack guards against it, as the guard button does.
  back_guards: true
  # Quarter circles and the like start specials, as the special button does.
  motions: true
  search:
    # Playouts for each decision. (40 to 5000)
    iterations: 400
    # The longest sequence of moves in the tree. (1 to 6)
    depth: 3
    # How far each playout looks ahead, the tree's own moves included. (10 to 180)
    playout_ticks: 60
    # How much the search favours moves it has tried little, as a share of the range of scores. (0
    # to 2)
    exploration: 0.2
    # How late the opponent sees the player. Weak play adds to it. (0 to 60)
    delay_ticks: 15
  outcome:
    # POSAS and True POSAS accept any lead within this share of full health. (0 to 0.5)
    band: 0.1
    # Extension: the opponent's lead to aim for in place of zero, as a share of full health. (-0.5
    # to 0.5)
    target_lead: 0.0
    # Extension: draw one target from the band and keep to it for this long. 0 is off. (0 to 30)
    hold_s: 0.0
    # Extension: width added to the band against the most skilful player. 0 is off. (0 to 0.5)
    widening: 0.0
  csas:
    # How far each review moves the percentile. (0.01 to 0.5)
    step: 0.1
    # Ticks from one review of the health difference to the next. (10 to 600)
    period_ticks: 60
  player_state:
    # Playouts for each decision of hp, challenge, competence, valence and flow. (60 to 5000)
    iterations: 1158
    # How much their search favours moves it has tried little, in units of score. (0 to 5)
    exploration: 3.0
    # Which models to use: own (those you have trained), starter, or the path of a folder. A starter
    # model, trained on simulated players, stands in for any that is missing.
    models: own
  adaptive:
    # Strength for a player never seen before. (0 to 1)
    start: 0.02
    # Strength added per unit of the player's lead. (0 to 10)
    gain: 1.8
    # Extra gain against a leading player whose skill is unknown. (0 to 10)
    first_gain: 0.8
    # Margin that a player gains per unit of skill above the opponent's strength. (0.1 to 20)
    slope: 2.9
    # Standard deviation of one round's reading of skill. (0.01 to 1)
    noise: 0.09
    # Standard deviation of the change in skill from one round to the next. (0 to 0.2)
    drift: 0.015
    # Strength that moves the win share by one standard normal deviation. (0 to 1)
    spread: 0.075
    # How far each win or loss corrects the next round's strength. (0 to 0.2)
    feedback: 0.035
    # The furthest that a lead moves strength, once the player's skill is known. (0 to 1)
    swing: 0.124
    # The factor by which slope, noise and spread may be wrong. 1 trusts them. (1 to 5)
    doubt: 1.3
    # How quickly to allow for a player who leads in rounds without winning them. (0 to 1)
    allowance: 0.0
  # Who you fight as: tide, or a rival's name. In the menus, a rival must have been beaten, and a
  # profile's own choice comes first.
  hero: tide

moba:
  # One lane takes about seven minutes, and three lanes about ten. (one_lane, three_lanes)
  map: one_lane
  # How spells are aimed at first. After that, it follows how you walk: by click or by key. (mouse,
  # keyboard)
  scheme: mouse
  # Coach a newcomer with a line of advice at the right moment.
  hints: true
  # Spend each new spell point on the suggested spell.
  auto_learn: false
  switcher:
    # How far α may stray from zero before the level changes. (0.5 to 5)
    beta: 1.0
    # How often α is worked out. (5 to 120)
    period_s: 15.0
  ladder:
    # How far, in levels, strength must pass the halfway point before the level changes. (0 to 2)
    hysteresis: 0.3
    # The shortest time between two switches. (0 to 180)
    hold_s: 20.0
  adaptive:
    # Strength for a player never seen before. (0 to 1)
    start: 0.01
    # Strength added per unit of the player's lead. (0 to 10)
    gain: 0.7
    # Extra gain against a leading player whose skill is unknown. (0 to 10)
    first_gain: 1.3
    # Margin that a player gains per unit of skill above the opponent's strength. (0.1 to 20)
    slope: 2.1
    # Standard deviation of one round's reading of skill. (0.01 to 1)
    noise: 0.13
    # Standard deviation of the change in skill from one round to the next. (0 to 0.2)
    drift: 0.035
    # Strength that moves the win share by one standard normal deviation. (0 to 1)
    spread: 0.1
    # How far each win or loss corrects the next round's strength. (0 to 0.2)
    feedback: 0.055
    # The furthest that a lead moves strength, once the player's skill is known. (0 to 1)
    swing: 0.12
    # The factor by which slope, noise and spread may be wrong. 1 trusts them. (1 to 5)
    doubt: 1.3
    # How quickly to allow for a player who leads in rounds without winning them. (0 to 1)
    allowance: 0.4
  # Your hero: mage, bruiser, archer, or the path of a YAML file.
  hero: mage
  # The opponent's hero. With any, it picks one for each match.
  enemy_hero: any

fps:
  # Where duels are fought: each in turn, a hall with a core, an open court, or corridors.
  # (rotation, foundry, atrium, reactor)
  arena: rotation
  # The opponent's rules: a name from levels/fps/rulebases, or the path of your own file.
  rulebase: standard
  # Seconds until the duel goes to whoever has more health. (10 to 300)
  duel_s: 120
  # How far the view turns for a movement of the mouse. (0.1 to 4)
  mouse_sensitivity: 1.0
  # How fast the right stick and the turn keys turn the view. (0.3 to 2)
  stick_sensitivity: 1.0
  # Degrees visible from left to right. (60 to 120)
  field_of_view: 90
  # How much a gamepad's aim slows over the robot, and follows it. 0 turns it off. (0 to 1)
  aim_assist: 0.5
  # Slides follows Hoffmann's talk: a rocket takes half a life, and a pack restores it all. (arcade,
  # slides)
  rules: arcade
  learning:
    # Rmax: the weight that each rule of a script gains from a perfect win. (0 to 400)
    reward: 100.0
    # Pmax: the weight that each rule of a script loses from the worst loss. (0 to 400)
    penalty: 70.0
    # How the published engines choose among the rules whose conditions hold. (weight, priority)
    policy: weight
    # The published engines' reaction and aim, on the scale of strength. They never change it. (0 to
    # 1)
    reflexes: 0.5
    # The share by which clipping and culling move their cap after each duel. (0 to 0.5)
    cap_step: 0.1
    # How far penalising moves its best-rewarded fitness after each duel. (0 to 0.1)
    peak_step: 0.01
  adaptive:
    # Strength for a player never seen before. (0 to 1)
    start: 0.08
    # Strength added per unit of the player's lead. (0 to 10)
    gain: 0.1
    # Extra gain against a leading player whose skill is unknown. (0 to 10)
    first_gain: 0.4
    # Margin that a player gains per unit of skill above the opponent's strength. (0.1 to 20)
    slope: 2.9
    # Standard deviation of one round's reading of skill. (0.01 to 1)
    noise: 0.125
    # Standard deviation of the change in skill from one round to the next. (0 to 0.2)
    drift: 0.014
    # Strength that moves the win share by one standard normal deviation. (0 to 1)
    spread: 0.125
    # How far each win or loss corrects the next round's strength. (0 to 0.2)
    feedback: 0.02
    # The furthest that a lead moves strength, once the player's skill is known. (0 to 1)
    swing: 0.12
    # The factor by which slope, noise and spread may be wrong. 1 trusts them. (1 to 5)
    doubt: 1.3
    # How quickly to allow for a player who leads in rounds without winning them. (0 to 1)
    allowance: 0.0

mole:
  # Garden is cheerful. Pond is calm: lilies open on still water. High contrast is plainest.
  # (garden, pond, high_contrast)
  theme: garden
  # Holes along each side of the open board. (3 to 9)
  grid: 5
  # The layout of the holes. Only the open board follows the grid size. (open, diamond, ring, wide)
  board: open
  # Click: press on the mole. Touch: just reach it. Dwell: rest on it. Switch: scan to it. (click,
  # touch, dwell, switch)
  selection: click
  # How long to rest on a mole when selecting by dwell. (0.2 to 5)
  dwell_s: 0.8
  # With a switch, how long each row, hole or menu item stays lit. Moles wait to match. (0.3 to 5)
  scan_s: 1.2
  # Unless selecting by click, menus too work by dwell or by the switch.
  hands_free_menus: true
  # One more input for Whack, such as key:1. In therapy, each participant has their own.
  own_switch: ''
  attention:
    # The side of the board that is overlooked. It gets the share below, and the cues. (none, left,
    # right)
    side: none
    # How many of the moles appear there. With no weighting, it would be about 0.4. (0.4 to 0.8)
    share: 0.55
    # An unnoticed mole there glows, then arrows lead to it, then it calls. They fade in time.
    cues: true
    # The share of moles that come with a hedgehog in another hole, which must be left alone. (0 to
    # 1)
    decoys: 0.0
  device:
    # Velocity: the stick pushes the mallet along. Position: the mallet is where the stick is.
    # (velocity, position)
    stick: velocity
    # Cells a second at full push, or with a key held. (1 to 20)
    speed: 7.0
    # The device's axis for left and right, counted from 1. With 0, the left stick is used. (0 to
    # 16)
    x_axis: 0
    # The device's axis for up and down, counted from 1. With 0, the left stick is used. (0 to 16)
    y_axis: 0
    # Reverse the stick's movement across.
    invert_x: false
    # Reverse the stick's movement up and down.
    invert_y: false
  assist:
    # How much a movement left or right of the centre is enlarged. (1 to 5)
    gain_x: 1.0
    # How much a movement above or below the centre is enlarged. (1 to 5)
    gain_y: 1.0
    # The share of a stick's travel that is ignored. (0 to 0.6)
    dead_zone: 0.15
    # Smooths shaking out of the mallet, which lags by this long. 0.16 suits most tremor. (0 to 0.5)
    tremor_filter_s: 0.0
    # A press that comes this soon after another is ignored. (0 to 2)
    debounce_s: 0.0
    # With one axis, the mallet and the moles keep to the middle row or column. (both, horizontal,
    # vertical)
    axis: both
  limits:
    # No mole appears more than this many cells left of the centre. (0 to 4)
    left: 4.0
    # No mole appears more than this many cells right of the centre. (0 to 4)
    right: 4.0
    # No mole appears more than this many cells above the centre. (0 to 4)
    up: 4.0
    # No mole appears more than this many cells below the centre. (0 to 4)
    down: 4.0
    # Every mole stays up for at least this long. (0.05 to 10)
    shortest_s: 0.05
    # No mole stays up for longer than this. (1 to 60)
    longest_s: 20.0
    # The least time from one mole to the next. Up to half as much again is added at random. (0.35
    # to 10)
    gap_s: 0.5
  adaptive:
    # Chance added for each hit that the player is owed. With 0, the model stands alone. (0 to 0.2)
    feedback: 0.06
    # The share by which a player's pace is expected to change from one mole to the next. (0 to 0.1)
    drift: 0.015
    # Share of the allowed misses that may be spent testing the edge of the player's range. (0 to 1)
    probe_share: 0.2
    # Reaches expected to take longer than this are offered less often. (1 to 20)
    comfortable_s: 4.0
  evolution:
    # Fitness for a short time on screen. (0 to 16)
    k_t: 2.0
    # Fitness for a distant mole. (0 to 16)
    k_d: 4.0
    # Fitness lost for the distance still to go at a miss. (0 to 16)
    k_e: 8.0
    # Time on screen when the time gene is 0. (0.1 to 3)
    t_min_s: 0.5
    # Time on screen when the time gene is 1. (3 to 20)
    t_max_s: 6.0
  staircase:
    # Strength between the step up after a hit and the step down after a miss. (0.01 to 0.3)
    step: 0.06
    # Time on screen at strength 0, for staircase and fixed. (2 to 60)
    slowest_s: 8.0
    # Time on screen at strength 1, for staircase and fixed. (0.05 to 2)
    quickest_s: 0.25
