"""Finding a model's file and reading its card. The menus use this, so it loads no numba."""

import os
import zipfile
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.core.config.yaml_tree import plain_key
from game.core.errors import UserError
from game.core.files.damage import Damaged, format_of, guarding, parsing
from game.core.files.disk import visible_files
from game.core.files.paths import ASSETS, home
from game.fighter.settings import OWN, STARTER
from game.fighter.snapshot import RULES_VERSION

FORMAT = 1
SUFFIX = ".npz"
CARD = "card.json"
MAX_BYTES = 4_000_000  # for the file, and for each member once unpacked. A judgement
STARTER_FOLDER = ASSETS / "models"
SIMULATED = "trained on simulated players"

Kind = Literal["logistic", "svm", "forest", "lightgbm"]


class Card(BaseModel):
    """Where a model came from, and how well it did on players whom it had not seen.

    ``rules_version`` is the oldest under which any of its rounds was played.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    format: int = Field(FORMAT, ge=1)
    state: str = Field(max_length=20)
    kind: Kind
    trained: date
    rules_version: int
    simulated: bool
    questionnaire: str = Field(max_length=100)
    players: int = Field(ge=1, le=1_000_000)
    rounds: int = Field(ge=1, le=1_000_000)
    accuracy: float = Field(ge=0, le=1)
    accuracy_low: float = Field(ge=0, le=1)
    accuracy_high: float = Field(ge=0, le=1)
    baseline: float = Field(ge=0, le=1)
    top_features: tuple[str, ...] = Field(max_length=10)

    @property
    def source(self) -> str:
        whose = SIMULATED if self.simulated else f"trained on {self.players} people's ratings"
        if self.rules_version < RULES_VERSION:
            return f"{whose} under version {self.rules_version} of the rules"
        return whose

    @property
    def summary(self) -> str:
        return (
            f"{self.kind}, {self.source} on {self.trained}; {self.accuracy:.1%} right, against "
            f"{self.baseline:.1%} for always giving the commoner answer"
        )


def own_folder() -> Path:
    return home() / "models"


def model_path(state: str, chosen: str) -> Path:
    """The file for a state, given the setting ``player_state.models``."""
    named = {OWN: own_folder(), STARTER: STARTER_FOLDER}
    with guarding_model(Path(chosen)):
        folder = named.get(plain_key(chosen)) or Path(os.path.expanduser(chosen))  # noqa: PTH111
        if folder not in named.values() and not visible_files(folder, SUFFIX):
            raise UserError(
                f"The setting fighter.player_state.models is '{chosen}', which is not a folder of "
                f"models. Allowed: {OWN}, {STARTER}, or such a folder."
            )
        path = folder / f"{state}{SUFFIX}"
        return path if path.exists() else STARTER_FOLDER / path.name


def read_card(path: Path) -> Card:
    with guarding_model(path):
        data = read_member(path, CARD)
        if format_of(data) > FORMAT:
            raise UserError(f"{path} comes from a newer Evenmatch. Update Evenmatch to use it.")
        return Card.model_validate_json(data)


def model_note(state: str, settings: Any) -> str:
    """A sentence for the menus on the model that an agent would use."""
    try:
        return f"Its model was {read_card(model_path(state, settings.player_state.models)).source}."
    except UserError:
        return "Its model cannot be read."


def read_member(path: Path, name: str) -> bytes:
    """One member of a model's zip, unpacked."""
    if path.stat().st_size <= MAX_BYTES:
        with parsing(), zipfile.ZipFile(path) as archive, archive.open(name) as member:
            data = member.read(MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            return data
    raise Damaged(f"it is over the limit of {MAX_BYTES // 10**6} MB")


def guarding_model(path: Path) -> AbstractContextManager[None]:
    """Turn a failure to read a model into a message that names its file."""

    def complaint(error: Exception) -> str:
        reason = "its card is incomplete" if isinstance(error, ValidationError) else str(error)
        return (
            f"{path} is not an Evenmatch model, or it is damaged ({reason[:120]}). Train it "
            "again, or delete it to go back to the starter model."
        )

    return guarding(path, complaint)
