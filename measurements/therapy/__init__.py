"""The tables of docs/therapy-results.md. All participants are simulated."""
