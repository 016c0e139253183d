# A script: out to each side and back to the centre, the same every time, with adaptation off.
holes:
  - ..o..
  - .....
  - o.o.o
  - .....
  - ..o..
script:
  - {x: 2, y: 2, wait_s: 0.5, deadline_s: 10, home: true}
  - {x: 4, y: 2, wait_s: 1.3}
  - {x: 2, y: 2, wait_s: 0.5, deadline_s: 10, home: true}
  - {x: 2, y: 0, wait_s: 0.9}
  - {x: 2, y: 2, wait_s: 0.5, deadline_s: 10, home: true}
  - {x: 0, y: 2, wait_s: 1.7}
  - {x: 2, y: 2, wait_s: 0.5, deadline_s: 10, home: true}
  - {x: 2, y: 4, wait_s: 1.1}
