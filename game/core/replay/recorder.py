"""Writing replays.

A replay is a zip archive. ``header.json`` holds the setup and an index of rounds. Every other
member is zlib-compressed JSON, one value a line: ``commands/N`` and ``explanations/N`` for round N,
and ``snapshots/N`` for the Nth run of ``CHUNK_FRAMES`` frames. A frame is a round's opening
position or the position after a tick. Lines are compressed as they come, so no frame pays for many.
"""

import io
import zipfile
import zlib
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from game import __version__
from game.core.files.saving import Kind, head, write_bytes
from game.core.match.rounds import Moment, RoundResult
from game.core.match.setup import Setup

FORMAT_VERSION = 1
CHUNK_FRAMES = 120  # a seek unpacks this many snapshots
SUFFIX = ".replay"
HEADER = "header.json"


def _is_replay(path: Path) -> bool:
    start = head(path)
    if not (start.startswith(b"PK") and HEADER.encode() in start and zipfile.is_zipfile(path)):
        return False
    with zipfile.ZipFile(path) as archive:
        return {HEADER, "commands/0", "snapshots/0"} <= set(archive.namelist())


def seal_of(archive: zipfile.ZipFile) -> bytes:
    """A checksum of every member, kept as the zip's comment. It shows that none was edited."""
    sums = " ".join(f"{each.filename}:{each.CRC}" for each in archive.infolist())
    return b"%08x" % zlib.crc32(sums.encode(errors="replace"))


REPLAY = Kind("a replay", _is_replay)


@dataclass
class RoundEntry:
    """Where a round lies among the frames.

    Attributes:
        record: Its result, under the name that format 1 gives it. An unfinished round has none.
    """

    first_frame: int
    ticks: int = 0
    record: RoundResult | None = None


@dataclass(frozen=True)
class Change:
    """Something changed from outside the game: a parameter, a skill, or who is playing."""

    frame: int
    key: str
    value: Any


@dataclass
class Header:
    """What ``header.json`` holds: a match's setup, and an index of its rounds."""

    format: int
    product_version: str
    rules_version: int
    recorded: str
    game: str
    engine: str
    player: str | None
    target: float
    strength: float
    seed: int
    settings: dict[str, Any]
    level: dict[str, Any]
    engine_state: dict[str, Any]
    rounds: list[RoundEntry] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    rival: str | None = None


def encode(value: Any) -> bytes:
    """JSON for commands, snapshots and explanations, numpy's numbers and arrays included."""
    return to_json(value, fallback=lambda other: other.tolist(), inf_nan_mode="constants")


class _Lines:
    def __init__(self) -> None:
        self._compressor = zlib.compressobj(1)
        self._parts: list[bytes] = []

    def add(self, value: Any) -> None:
        if part := self._compressor.compress(encode(value) + b"\n"):
            self._parts.append(part)

    def packed(self) -> bytes:
        return b"".join(self._parts) + self._compressor.copy().flush()


class Recorder:
    """Collects one match in memory, compressed. It can be saved at any moment."""

    def __init__(self, setup: Setup) -> None:
        self.header = Header(
            format=FORMAT_VERSION,
            product_version=__version__,
            rules_version=setup.game.logic().rules_version,
            recorded=datetime.now(UTC).isoformat(timespec="seconds"),
            game=setup.game.name,
            engine=setup.engine,
            player=setup.player,
            target=setup.target,
            strength=setup.strength,
            seed=setup.seed,
            settings=setup.settings.model_dump(mode="json"),
            level=setup.level.model_dump(mode="json"),
            engine_state=dict(setup.engine_state),
            rival=setup.rival,
        )
        self.latest: Any = None
        self.packed_bytes = 0
        self._frames = 0
        self._closed: dict[str, bytes] = {}
        self._open: dict[str, tuple[int, _Lines]] = {}

    def start_round(self, snapshot: Any) -> None:
        index = len(self.header.rounds)
        self.header.rounds.append(RoundEntry(self._frames))
        self._begin("commands", index)
        self._begin("explanations", index)
        self._add_frame(snapshot)

    def tick(self, player: Any, opponent: Any, snapshot: Any) -> None:
        self.header.rounds[-1].ticks += 1
        self._open["commands"][1].add((player, opponent))
        self._add_frame(snapshot)

    def explain(self, moment: Moment) -> None:
        self._open["explanations"][1].add(moment)

    def change(self, key: str, value: Any) -> None:
        self.header.changes.append(Change(self._frames, key, value))

    def finish_round(self, result: RoundResult) -> None:
        self.header.rounds[-1].record = result

    def packed(self) -> bytes:
        """The replay so far, as the bytes of its file."""
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr(HEADER, encode(self.header), zipfile.ZIP_DEFLATED)
            for name, data in self._closed.items():
                archive.writestr(name, data)
            for kind, (index, lines) in self._open.items():
                archive.writestr(f"{kind}/{index}", lines.packed())
            archive.comment = seal_of(archive)
        return file.getvalue()

    def save(self, path: Path, own_folder: Path | None = None) -> None:
        """Write the replay. ``own_folder`` is that of the profile who played, if it goes there."""
        write_bytes(path, replace(REPLAY, folder=own_folder), self.packed())

    def _begin(self, kind: str, index: int) -> None:
        if kind in self._open:
            previous, lines = self._open[kind]
            self._closed[f"{kind}/{previous}"] = packed = lines.packed()
            self.packed_bytes += len(packed)
        self._open[kind] = (index, _Lines())

    def _add_frame(self, snapshot: Any) -> None:
        if self._frames % CHUNK_FRAMES == 0:
            self._begin("snapshots", self._frames // CHUNK_FRAMES)
        self._open["snapshots"][1].add(snapshot)
        self.latest = snapshot
        self._frames += 1
