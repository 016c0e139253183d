"""Each game as a Gymnasium environment: ``gymnasium.make("game.envs:Evenmatch/Arena-v0")``."""

import gymnasium

for _name in ("Fighter", "Moba", "Arena", "Mole"):
    gymnasium.register(f"Evenmatch/{_name}-v0", f"game.envs.{_name.lower()}:{_name}Env")
