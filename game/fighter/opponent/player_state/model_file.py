"""Model files: a zip of plain numpy arrays and a JSON card. Nothing in one is ever run."""

import io
import zipfile
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ddalib.player_state import WINDOW_FRAMES
from ddalib.state_model import Model
from game.core.errors import UserError
from game.core.files.damage import Damaged, parsing
from game.core.files.saving import Kind, writing
from game.fighter.content.model_card import (
    CARD,
    Card,
    guarding_model,
    model_path,
    read_card,
    read_member,
)
from game.fighter.content.state_names import FEATURES, STATES
from game.fighter.snapshot import RULES_VERSION

INPUTS = WINDOW_FRAMES * len(FEATURES)


@dataclass(frozen=True)
class Trained:
    card: Card
    model: Model


def model_kind(simulated: bool) -> Kind:
    """The files that a model may replace. A simulated one never replaces one from people."""

    def wrote(path: Path) -> bool:
        with suppress(UserError):
            return read_card(path).simulated or not simulated
        return False

    return Kind("a model of simulated raters" if simulated else "a model", wrote)


def save_model(path: Path, trained: Trained) -> None:
    kind = model_kind(trained.card.simulated)
    with (
        writing(path, kind) as scratch,
        zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        with archive.open(CARD, "w") as member:
            member.write(trained.card.model_dump_json(indent=2).encode())
        for part in fields(Model):
            with archive.open(f"{part.name}.npy", "w") as member:
                np.save(member, getattr(trained.model, part.name), allow_pickle=False)


def read_model(path: Path) -> Trained:
    """A model that compiled code can safely be given, or a :class:`UserError`."""
    card = read_card(path)
    with guarding_model(path):
        arrays = {part.name: _read_array(path, part.name) for part in fields(Model)}
        bias, logistic = arrays.pop("bias"), arrays.pop("logistic")
        if any(each.size != 1 or each.dtype.kind not in "bif" for each in (bias, logistic)):
            raise Damaged("its bias or its link is not one number")
        try:
            model = Model(bias=float(bias.item()), logistic=bool(logistic.item()), **arrays)
        except ValueError as refusal:  # a model checks its own parts
            raise Damaged(str(refusal)) from None
        if len(model.weights) != INPUTS:
            raise Damaged(f"it takes {len(model.weights)} inputs, not {INPUTS}")
    return Trained(card, model)


def load_models(chosen: str) -> dict[str, Trained]:
    """Each state's model, given the setting ``player_state.models``."""
    models = {}
    for state in STATES:
        path = model_path(state, chosen)
        with guarding_model(path):
            status = path.stat()
        trained = _cached(path, (status.st_mtime_ns, status.st_size, status.st_ino))
        if trained.card.state != state:
            raise UserError(f"{path} holds a model of {trained.card.state}, not of {state}.")
        if trained.card.rules_version > RULES_VERSION:
            raise UserError(
                f"{path} was trained under version {trained.card.rules_version} of the fighter's "
                "rules, which is newer than this Evenmatch. Update Evenmatch to use it."
            )
        models[state] = trained
    return models


def _read_array(path: Path, name: str) -> NDArray[Any]:
    data = io.BytesIO(read_member(path, f"{name}.npy"))
    with parsing():
        return np.lib.format.read_array(data, allow_pickle=False)


@lru_cache(maxsize=2 * len(STATES))
def _cached(path: Path, _stamp: tuple[int, ...]) -> Trained:
    return read_model(path)
