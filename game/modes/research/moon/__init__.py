"""The reproduction of Moon et al. (2022).

The paper's ratings are not available, so simulated raters stand in. Whatever it says of how people
felt is not tested.
"""
