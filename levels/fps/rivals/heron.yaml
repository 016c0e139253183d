name: heron
line: I can wait all day. Can you?
style: Stands and snipes from afar
counter: It stands still to shoot, so answer with rockets.
strength: 0.45
