"""The arcade under random input: does it fail, and does its memory grow?"""

import ctypes
import gc
import os
from contextlib import closing
from pathlib import Path

from game.catalog import GAMES, load_settings
from game.launcher.arcade import Arcade
from game.launcher.home import HomeScreen
from measurements.printing import show
from measurements.scratch import scratch_home
from tests.driver import Driver
from tests.soak import soak
from tests.wander import wander

PARTS = 6
WARM_UP_S = 20
MALLINFO_FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class HeapFigures(ctypes.Structure):
    """glibc's ``mallinfo2``. ``hblkhd`` is the bytes mapped, and ``uordblks`` the others in use."""

    _fields_ = tuple((name, ctypes.c_size_t) for name in MALLINFO_FIELDS.split())


def soak_table(game: str, minutes: int = 30) -> None:
    """Memory in use while keys and the mouse are mashed through a game. It needs Linux."""
    with scratch_home(), closing(Arcade(load_settings())) as app:
        driver = Driver(app)
        for name in GAMES:  # random input may open any of them, and loading one is not growth
            soak(driver, name, WARM_UP_S, seed=0)
            _memory_at_home(app)

        def row(part: int) -> list[str]:
            soak(driver, game, 60 * minutes / PARTS, seed=part)
            return [f"{part * minutes / PARTS:.3g}", *_memory_at_home(app)]

        show(("Minutes", "Resident (MB)", "In use (MB)", "Objects"), map(row, range(1, PARTS + 1)))


def _memory_at_home(app: Arcade) -> list[str]:
    """With every match closed: what is resident, and what is really in use, which a leak raises."""
    app.pop_to(None)
    app.push(HomeScreen(app))
    gc.unfreeze()
    gc.collect()
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = HeapFigures
    heap = mallinfo()
    in_use = heap.hblkhd + heap.uordblks
    return [f"{resident / 1e6:.0f}", f"{in_use / 1e6:.0f}", f"{len(gc.get_objects()):,}"]


def wander_table(steps: int = 3000, seed: int = 0) -> None:
    """The kinds of screen that random input reaches from the launcher, without an error."""
    with scratch_home(), closing(Arcade(load_settings())) as app:
        driver = Driver(app)
        for name in GAMES:
            driver.warm(name)
        names = wander(driver, steps, seed)
    print(f"{len(names)} kinds of screen, and no error: {', '.join(sorted(names))}")
