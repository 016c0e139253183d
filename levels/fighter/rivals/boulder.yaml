name: boulder
line: Come here. I only want a hug.
style: Walks in and throws
counter: Don't guard. Jab as Boulder steps in, and press throw if you are grabbed.
strength: 0.42
