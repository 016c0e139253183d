"""The version of the fighter's rules. The menus read it, so it loads no numba."""

# 2 added grabs, counter-hits, the super's flash and heavier blows. Rows and features are as in 1.
RULES_VERSION = 2
