"""Telling a library that this installation lacks from an import that the student got wrong."""

import importlib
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
    if error.name.partition(".")[0] not in WELL_KNOWN | sys.stdlib_module_names:
        return None
    return error.name if not package or _is_left_out(part, package) else None


def _is_left_out(part: str, package: str) -> bool:
    """Whether a part that cannot be imported is real. Only a bundle holds some of a package."""
    try:
        parent = importlib.import_module(package)
    except ImportError:
        return True
    if hasattr(parent, "__getattr__") and not part.startswith("_"):
        return part in dir(parent)  # scipy and numpy list their public parts, present or not
    return hasattr(sys, "frozen")
