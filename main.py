"""Run Evenmatch from a checkout or a bundle: ``python main.py ARGS`` is ``evenmatch ARGS``."""

import os
import sys

if __name__ == "__main__":
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # as in a Windows program with no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    from game.cli.main import main

    raise SystemExit(main())
