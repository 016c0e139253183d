name: rivet
line: Stand still, please. I am new at this.
style: Charges straight at you
counter: It never steps aside, so meet it with rockets.
strength: 0.2
