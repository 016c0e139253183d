# Every reach from the middle is about as long.
holes:
  - .ooo.
  - o...o
  - o.o.o
  - o...o
  - .ooo.
