name: wisp
line: You will never lay a finger on me.
style: Keeps away and shoots
counter: Jump the shots or guard them, and stay close once you get in.
strength: 0.54
