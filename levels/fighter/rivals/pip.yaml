name: pip
line: Bet you can't hit me up here!
style: Jumps in, again and again
counter: 'Guard standing, or uppercut Pip out of the air: crouch, forward and punch.'
strength: 0.12
