name: grum
line: Run where you like. Grum follows.
style: Chases you anywhere
counter: Fight beside your own tower, and let it do the work.
strength: 0.42
