# Each animation is a list of frames. A frame moves the groups of a unit's SVG that have these ids,
# as [degrees round the group's data-pivot, right, down]. A unit ignores parts that it lacks.
idle:
  - {crystal: [0, 0, 0]}
  - {body: [0, 0, 0.6], cape: [1, 0, 0], crystal: [0, 0, -0.8]}
  - {body: [0, 0, 1.3], cape: [3, 0, 0], arm: [1.5, 0, 0], crystal: [0, 0, -1.8]}
  - {body: [0, 0, 1.8], cape: [4, 0, 0], arm: [2, 0, 0], crystal: [0, 0, -2.6]}
  - {body: [0, 0, 1.3], cape: [3, 0, 0], arm: [1.5, 0, 0], crystal: [0, 0, -1.8]}
  - {body: [0, 0, 0.6], cape: [1, 0, 0], crystal: [0, 0, -0.8]}
walk:
  - {front_leg: [-32, 0, 0], back_leg: [32, 0, 0], body: [4, 0, 1], cape: [12, 0, 0], arm: [6, 0, 0]}
  - {front_leg: [-14, 0, 0], back_leg: [16, 0, -3], body: [3, 0, -2], cape: [18, 0, 0], arm: [2, 0, 0]}
  - {front_leg: [14, 0, 0], back_leg: [-14, 0, -4], body: [3, 0, -3], cape: [14, 0, 0], arm: [-4, 0, 0]}
  - {front_leg: [32, 0, 0], back_leg: [-32, 0, 0], body: [4, 0, 1], cape: [10, 0, 0], arm: [-8, 0, 0]}
  - {front_leg: [16, 0, -3], back_leg: [-14, 0, 0], body: [3, 0, -2], cape: [17, 0, 0], arm: [-4, 0, 0]}
  - {front_leg: [-14, 0, -4], back_leg: [14, 0, 0], body: [3, 0, -3], cape: [14, 0, 0], arm: [2, 0, 0]}
attack:
  - {body: [-7, -2, 0], arm: [-35, 0, 0], bow: [0, -6, 0]}
  - {body: [2, 1, 0], arm: [10, 0, 0], bow: [-6, 4, 0], front_leg: [-12, 0, 0]}
  - {body: [9, 2, 1], arm: [42, -3, -3], bow: [-10, 5, 0], front_leg: [-22, 0, 0], cape: [14, 0, 0]}
  - {body: [7, 2, 1], arm: [36, -3, -2], bow: [-5, 2, 0], front_leg: [-22, 0, 0], cape: [10, 0, 0]}
  - {body: [3, 1, 0], arm: [16, 0, 0], front_leg: [-10, 0, 0], cape: [5, 0, 0]}
