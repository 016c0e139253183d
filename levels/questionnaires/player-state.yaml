# Asked after each round of rating mode and of a study. These items were written for Evenmatch and
# have not been validated. docs/research.md lists the keys and their limits.
title: How was that opponent?
points: 7
lowest: Not at all
highest: Very much
items:
  - {scale: challenge, text: This opponent made me work for every hit.}
  - {scale: competence, text: My moves did what I meant them to do.}
  - {scale: valence, text: That fight put me in a good mood.}
  - {scale: flow, text: The fight held all of my attention.}
  - {scale: challenge, text: I could have won with one hand., reversed: true}
  - {scale: competence, text: I had an answer to what the opponent did.}
  - {scale: valence, text: The opponent got on my nerves., reversed: true}
  - {scale: flow, text: I kept glancing at the clock., reversed: true}
  - {scale: challenge, text: One mistake could have cost me the round.}
  - {scale: competence, text: I was just pressing buttons and hoping., reversed: true}
  - {scale: valence, text: I would gladly fight this opponent again.}
  - {scale: flow, text: One move led to the next without my stopping to think.}
