"""Telling a library that this installation lacks from an import that the student got wrong."""

import sys

# A judgement: what a student of the subject may well have installed, by the name that imports it.
WELL_KNOWN = frozenset(
    {
        *("numpy", "scipy", "matplotlib", "numba", "pygame", "yaml", "rich", "pydantic"),
        *("pandas", "polars", "seaborn", "plotly", "sympy", "statsmodels", "networkx", "PIL"),
        *("sklearn", "lightgbm", "xgboost", "torch", "tensorflow", "keras", "jax", "gymnasium"),
        *("filterpy", "pykalman", "pymc", "trueskill", "simple_pid", "control"),
        *("pytest", "hypothesis", "tqdm", "IPython", "typing_extensions"),
    }
)


def lacking(error: BaseException | None) -> str | None:
    """The real module whose absence here caused the error, if that is what did."""
    if not isinstance(error, ModuleNotFoundError) or not error.name:
        return None
    package, _, part = error.name.rpartition(".")
    if not package:
        return part if part in WELL_KNOWN | sys.stdlib_module_names else None
    if package.partition(".")[0] not in WELL_KNOWN | sys.stdlib_module_names:
        return None
    parent = sys.modules.get(package)
    # scipy and numpy list their parts, present or not. Of other packages, only a bundle has part.
    if hasattr(parent, "__getattr__"):
        return error.name if part in dir(parent) else None
    return error.name if getattr(sys, "frozen", False) else None
