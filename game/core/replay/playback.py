"""Reading replays: any frame at once from its snapshots, or the whole match from its commands."""

import traceback
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json

from game.core.errors import UserError
from game.core.files.damage import Damaged, format_of, guarding, parsing
from game.core.match.rounds import History, Moment, Outcome, RoundResult
from game.core.match.seeds import derive
from game.core.plugins.game_entry import Game
from game.core.replay.recorder import CHUNK_FRAMES, FORMAT_VERSION, HEADER, Header, encode, seal_of

MAX_FILE_BYTES = 1_000_000_000
MAX_MEMBER_BYTES = 100_000_000


def read_header(path: Path) -> Header:
    """A replay's setup and rounds, without loading its game."""
    with reading(path):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
        with _opened(path) as archive:
            data = _member(archive, HEADER)
        if (version := format_of(data)) > FORMAT_VERSION:
            raise UserError(f"{path} is in replay format {version}. Update Evenmatch to open it.")
        header = TypeAdapter(Header).validate_json(data)
        frame = 0
        for entry in header.rounds:
            if entry.first_frame != frame or entry.ticks < 0:
                raise Damaged("the rounds do not follow one another")
            frame += entry.ticks + 1
        if not frame:
            raise Damaged("there are no frames")
        return header


class Replay:
    """A recorded match. Opening one never runs an engine, a player or a user's file.

    It keeps the file open, and Windows cannot delete an open file, so :meth:`close` it.
    """

    def __init__(self, path: Path, games: Mapping[str, Game]) -> None:
        self.path = path
        self.header = header = read_header(path)
        if header.game not in games:
            raise UserError(f"{path} is a replay of '{header.game}', which is not installed.")
        self.game = games[header.game].variant(header.engine)
        self._logic = self.game.logic()
        self._snapshots: TypeAdapter[Any] = TypeAdapter(self._logic.snapshot)
        kinds: Any = (self._logic.player_command, self._logic.opponent_command)
        self._pairs: TypeAdapter[Any] = TypeAdapter(tuple[kinds])
        self._starts = [entry.first_frame for entry in header.rounds]
        self.frames = self._starts[-1] + header.rounds[-1].ticks + 1
        self._lines = lru_cache(maxsize=4)(self._read_lines)
        self._moments = lru_cache(maxsize=2)(self._read_moments)
        with reading(path):
            self.settings = self.game.settings.model_validate(header.settings)
            self.level = self._logic.level.model_validate(header.level)
            self._archive = _opened(path)  # kept open: its index grows with the rounds
        try:
            self.snapshot(self.frames - 1)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._archive.close()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Around our own code, while it draws or re-runs what the file holds.

        An edited file may hold numbers that parse but make no sense, so a failure then gets a
        message. If the file is just as it was written, the fault is ours, and is raised as it is.
        """
        try:
            yield
        except UserError:
            raise
        except Exception as error:
            if self._archive.comment == seal_of(self._archive):
                raise
            place = traceback.extract_tb(error.__traceback__)[-1]
            raise UserError(
                f"Evenmatch failed while using {self.path}, with {error!r} in "
                f"{Path(place.filename).name}, line {place.lineno}. Unless that file has been "
                "edited, this is a fault in Evenmatch."
            ) from None

    def round_at(self, frame: int) -> int:
        return bisect_right(self._starts, frame) - 1

    def snapshot(self, frame: int) -> Any:
        with reading(self.path):
            lines = self._lines(f"snapshots/{frame // CHUNK_FRAMES}")
            if frame % CHUNK_FRAMES >= len(lines):
                raise Damaged("a snapshot is missing")
            return self._snapshots.validate_json(lines[frame % CHUNK_FRAMES])

    def history(self, frame: int) -> History:
        """What had happened by ``frame``, just as the overlay knew it then."""
        index = self.round_at(frame)
        entry = self.header.rounds[index]
        ticks = frame - entry.first_frame
        finished = self.header.rounds[:index]
        if ticks == entry.ticks:
            finished.append(entry)
        moments = self._moments(index)
        known = bisect_right(moments, ticks / self.game.ticks_per_second, key=lambda m: m.seconds)
        return History([each.record for each in finished if each.record], moments[:known])

    def next_decision(self, frame: int) -> int:
        """The first frame after ``frame`` with a new explanation, or else the last frame."""
        for index in range(self.round_at(frame), len(self._starts)):
            for moment in self._moments(index):
                at = self._starts[index] + round(moment.seconds * self.game.ticks_per_second)
                if at > frame:
                    return min(at, self.frames - 1)
        return self.frames - 1

    def rerun(self) -> list[RoundResult]:
        """Play the recorded commands through today's rules, and return the finished rounds."""
        header, logic = self.header, self._logic
        changed = UserError(
            f"The {self.game.name} rules have changed since {self.path} was recorded, so its "
            "commands no longer give the same match. It can still be watched: leave out --json."
        )
        if header.rules_version != logic.rules_version:
            raise changed
        with self.in_use():
            rules = logic.rules(self.level, self.settings, derive(header.seed, "rules"))
            for index, entry in enumerate(header.rounds):
                rules.start_round(index)
                for commands in self._commands(index):
                    if rules.outcome is not None:
                        raise changed
                    rules.step(*commands)
                recorded = entry.record.outcome if entry.record else None
                if _as_stored(rules.outcome) != _as_stored(recorded):
                    raise changed
        return [entry.record for entry in header.rounds if entry.record]

    def _commands(self, index: int) -> list[Any]:
        with reading(self.path):
            return [self._pairs.validate_json(line) for line in self._lines(f"commands/{index}")]

    def _read_lines(self, name: str) -> list[bytes]:
        stream, packed = zlib.decompressobj(), _member(self._archive, name)
        with parsing():
            data = stream.decompress(packed, MAX_MEMBER_BYTES)
        if not stream.eof:
            raise Damaged(f"{name} is cut short or too large")
        return data.splitlines()

    def _read_moments(self, index: int) -> list[Moment]:
        with reading(self.path):
            lines = self._read_lines(f"explanations/{index}")
            return TypeAdapter(list[Moment]).validate_json(b"[" + b",".join(lines) + b"]")


def _as_stored(outcome: Outcome | None) -> Any:
    """An outcome as JSON values, without its notes, to which later releases add."""
    return from_json(encode(outcome and replace(outcome, notes={})))


def _opened(path: Path) -> zipfile.ZipFile:
    with parsing():
        return zipfile.ZipFile(path)


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    with parsing():
        if archive.getinfo(name).file_size <= MAX_MEMBER_BYTES:
            return archive.read(name)
    limit = MAX_MEMBER_BYTES // 10**6
    raise UserError(f"Part of {archive.filename} is over the limit of {limit} MB.")


def reading(path: Path) -> AbstractContextManager[None]:
    """Turn any damage that is found in the replay meanwhile into a message."""
    return guarding(path, lambda _: f"{path} is not an Evenmatch replay, or it is damaged.")
