name: cinder
line: I taught Ember everything. Almost.
style: Rushes in with long chains
counter: Guard the whole chain and punish its last blow. Never repeat yourself.
strength: 0.85
