name: mortar
line: Why aim, when you can redecorate?
style: Lives on rockets
counter: It aims where you are heading, so zigzag in short steps.
strength: 0.62
