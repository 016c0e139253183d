name: selene
line: You will not get close enough to be a nuisance.
style: Casts from afar, then backs away
counter: 'She gives ground after each spell: kill her creeps and take her towers.'
strength: 0.88
