name: selene
line: You will not get close enough to be a nuisance.
style: Casts from afar, then backs away
counter: 'She gives ground after each spell: kill her creeps and take her towers.'
strength: 0.88
play:
  hero: mage
  habits: {keeps_away: 0.8, spells: 1, clears_waves: 0.1, wardens: 0.2}
look:
  colours: ["#c060e0", "#4a2080", "#ffd0ff"]
