"""Reading replays: any frame at once from its snapshots, or the whole match from its commands."""

import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json

from game.core.errors import UserError
from game.core.reading import guarding
from game.core.recorder import CHUNK_FRAMES, FORMAT_VERSION, HEADER, Header, encode
from game.core.registry import Game
from game.core.rounds import History, Moment, RoundRecord
from game.core.seeds import derive

MAX_FILE_BYTES = 1_000_000_000
MAX_MEMBER_BYTES = 100_000_000


def read_header(path: Path) -> Header:
    """A replay's setup and rounds, without loading its game."""
    with reading(path):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
        with zipfile.ZipFile(path) as archive:
            data = _member(archive, HEADER)
        if (version := from_json(data)["format"]) > FORMAT_VERSION:
            raise UserError(f"{path} is in replay format {version}. Update Evenmatch to open it.")
        header = TypeAdapter(Header).validate_json(data)
        frame = 0
        for entry in header.rounds:
            if entry.first_frame != frame or entry.ticks < 0:
                raise ValueError("the rounds do not follow one another")
            frame += entry.ticks + 1
        if not frame:
            raise ValueError("there are no frames")
        return header


class Replay:
    """A recorded match. Opening one never runs an engine, a player or any outside code."""

    def __init__(self, path: Path, games: Mapping[str, Game]) -> None:
        self.path = path
        self.header = header = read_header(path)
        if header.game not in games:
            raise UserError(f"{path} is a replay of '{header.game}', which is not installed.")
        self.game = games[header.game]
        self._logic = self.game.logic()
        self._snapshots: TypeAdapter[Any] = TypeAdapter(self._logic.snapshot)
        self._starts = [entry.first_frame for entry in header.rounds]
        self.frames = self._starts[-1] + header.rounds[-1].ticks + 1
        self._lines = lru_cache(maxsize=4)(self._read_lines)
        self._moments = lru_cache(maxsize=2)(self._read_moments)
        with reading(path):
            self._archive = zipfile.ZipFile(path)  # kept open: its index grows with the rounds
            self.settings = self.game.settings.model_validate(header.settings)
            self.level = self._logic.level.model_validate(header.level)
        self.snapshot(self.frames - 1)

    def round_at(self, frame: int) -> int:
        return bisect_right(self._starts, frame) - 1

    def snapshot(self, frame: int) -> Any:
        with reading(self.path):
            lines = self._lines(f"snapshots/{frame // CHUNK_FRAMES}")
            return self._snapshots.validate_json(lines[frame % CHUNK_FRAMES])

    def history(self, frame: int) -> History:
        """What had happened by ``frame``, just as the overlay knew it then."""
        index = self.round_at(frame)
        entry = self.header.rounds[index]
        ticks = frame - entry.first_frame
        finished = self.header.rounds[: index + (ticks == entry.ticks)]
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

    def rerun(self) -> list[RoundRecord]:
        """Play the recorded commands through today's rules, and return the finished rounds."""
        header, logic = self.header, self._logic
        changed = UserError(
            f"The {self.game.name} rules have changed since {self.path} was recorded, so its "
            "commands no longer give the same match. It can still be watched: leave out --json."
        )
        if header.rules_version != logic.rules_version:
            raise changed
        kinds: Any = (logic.player_command, logic.opponent_command)
        commands: TypeAdapter[Any] = TypeAdapter(tuple[kinds])
        rules = logic.rules(self.level, self.settings, derive(header.seed, "rules"))
        for index, entry in enumerate(header.rounds):
            rules.start_round(index)
            with reading(self.path):
                for line in self._lines(f"commands/{index}"):
                    if rules.outcome is not None:
                        raise changed
                    rules.step(*commands.validate_json(line))
            recorded = entry.record.outcome if entry.record else None
            if from_json(encode(rules.outcome)) != from_json(encode(recorded)):
                raise changed
        return [entry.record for entry in header.rounds if entry.record]

    def _read_lines(self, name: str) -> list[bytes]:
        stream = zlib.decompressobj()
        data = stream.decompress(_member(self._archive, name), MAX_MEMBER_BYTES)
        if not stream.eof:
            raise ValueError(f"{name} is cut short or too large")
        return data.splitlines()

    def _read_moments(self, index: int) -> list[Moment]:
        with reading(self.path):
            lines = self._read_lines(f"explanations/{index}")
            return TypeAdapter(list[Moment]).validate_json(b"[" + b",".join(lines) + b"]")


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > MAX_MEMBER_BYTES:
        limit = MAX_MEMBER_BYTES // 10**6
        raise UserError(f"Part of {archive.filename} is over the limit of {limit} MB.")
    return archive.read(name)


def reading(path: Path) -> AbstractContextManager[None]:
    return guarding(path, lambda _: f"{path} is not an Evenmatch replay, or it is damaged.")
