"""Run Evenmatch from a checkout: ``python main.py ARGS`` is ``evenmatch ARGS``."""

from game.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
