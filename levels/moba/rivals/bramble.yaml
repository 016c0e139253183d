name: bramble
line: Don't mind me. I'm only here for your towers.
style: Shoots creeps and towers, and ignores you
counter: She hardly fights back, so attack her whenever she is in reach.
strength: 0.25
