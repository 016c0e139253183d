name: bastion
line: Knock all you like. Nobody gets in.
style: Guards, then punishes
counter: Blows only bounce off. Walk in and throw.
strength: 0.68
