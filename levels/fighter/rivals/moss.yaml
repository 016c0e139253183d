name: moss
line: Every tall tree falls from the root.
style: Goes for your legs
counter: Guard crouching, then strike back while the leg is still out.
strength: 0.28
