# Asked by "Rate this match", after any game. These items were written for Evenmatch and have not
# been validated. docs/research.md lists the keys and their limits.
title: How was that match?
points: 7
lowest: Not at all
highest: Very much
items:
  - {scale: enjoyment, text: That match was a good use of my time.}
  - {scale: balance, text: The difficulty suited me.}
  - {scale: enjoyment, text: I was waiting for it to be over., reversed: true}
  - {scale: balance, text: It was too easy., reversed: true}
  - {scale: balance, text: It was too hard., reversed: true}
  - {scale: noticed, text: The game seemed to change with how I was playing.}
