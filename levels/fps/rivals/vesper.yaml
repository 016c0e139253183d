name: vesper
line: I have read every script you will ever run.
style: Dances, dodges and heals
counter: It turns slowly. Get close, and circle it.
strength: 0.8
