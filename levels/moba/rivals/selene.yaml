name: selene
line: You will not get close enough to be a nuisance.
style: Casts from afar, then backs away
counter: Her spells finish anyone who is hurt. At half health, drink or go home.
strength: 0.76
play:
  hero: mage
  habits: {keeps_away: 0.5, spells: 1, aim_error: 20, reaction_s: 0.26, clears_waves: 0,
           lanecraft: 0, sieges: 0, dodging: 0, retreat_below: 0.35, wardens: 0.2}
look:
  colours: ["#c060e0", "#4a2080", "#ffd0ff"]
