"""Stored measurements of comfortable reach."""

from collections.abc import Collection

from game.modes.therapy.setup.reach import Calibrated, Reach
from game.store.database import now
from game.store.profiles import Profile


def add_calibration(
    profile: Profile,
    hand: str,
    device: str,
    grid: int,
    reach: Reach,
    left_out: Collection[str] | None = None,
) -> None:
    values = {f"{way}_cells": cells for way, cells in reach._asdict().items()}
    who = {"profile_id": profile.id, "hand": hand, "device": device, "grid": grid}
    answer = None if left_out is None else " ".join(left_out)
    profile.database.insert("calibrations", who | values | {"measured": now(), "left_out": answer})


def latest_calibration(profile: Profile, hand: str, device: str, grid: int) -> Calibrated | None:
    query = (
        "SELECT left_cells, right_cells, up_cells, down_cells, left_out FROM calibrations "
        "WHERE profile_id = ? AND hand = ? AND device = ? AND grid = ? ORDER BY id DESC"
    )
    for *cells, left_out in profile.database.rows(query, profile.id, hand, device, grid):
        return Calibrated(Reach(*cells), None if left_out is None else tuple(left_out.split()))
    return None
