# Every reach from the middle is about as long.
title: Ring
holes:
  - .ooo.
  - o...o
  - o.o.o
  - o...o
  - .ooo.
