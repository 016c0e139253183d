"""Versus: choosing who plays and with what, the match, and its result."""

from dataclasses import replace
from datetime import datetime
from typing import Any, cast

import pygame

from ddalib.handicap import Handicap
from game.core.errors import UserError
from game.core.match import Match
from game.core.recorder import SUFFIX
from game.core.seats import OPPONENT, PLAYER
from game.core.setup import Setup
from game.fighter.rules import FighterRules
from game.fighter.scene.costumes import COSTUMES
from game.fighter.scene.hud import portrait
from game.fighter.versus.devices import TITLES, available, seat_inputs, usable
from game.fighter.versus.pairing import Guests, versus_setup
from game.fighter.versus.referee import describe
from game.shell import theme
from game.shell.app import App
from game.shell.art import box, hints
from game.shell.dialogs import TextEntry
from game.shell.match_screen import MatchScreen
from game.shell.menu import MenuScreen, OverMatch
from game.shell.presentation import Keeper
from game.shell.seat_input import SeatInput
from game.shell.text import write
from game.shell.widgets import Button, Choice, Item, toggle

PREFERENCE = "fighter.versus"
LONGEST_NAME = 12
CARD_HEIGHT, CARD_GAP, KEY_PITCH = 384, 12, 36
SHOWN_ACTIONS = ("punch", "kick", "special", "throw", "super", "guard")
DIRECTIONS = ("jump", "left", "crouch", "right")


class VersusMenu(MenuScreen):
    def __init__(self, app: App, keeper: Keeper, setup: Setup) -> None:
        super().__init__(
            app, "Versus", subtitle="Two people, evenly matched. Ranks are left alone."
        )
        self.keeper, self.setup = keeper, setup
        self.guests = Guests.model_validate(keeper.preferences().get(PREFERENCE, {}))

    def items(self) -> list[Item]:
        app, guests = self.app, self.guests
        return [
            Button("Fight", self.fight, self.handicap_words(), primary=True),
            Choice(
                "Play with",
                [(each, TITLES[each]) for each in available(app)],
                lambda: usable(app, guests.devices),
                lambda value: self._change("devices", value),
                "Plug in a gamepad or two for more choices.",
            ),
            Choice(
                "Against",
                [(name, name) for name in guests.known],
                lambda: guests.chosen,
                lambda value: self._change("chosen", value),
                "Each person has a handicap of their own against you.",
            ),
            Button("Someone new", self._ask_name, "Add another person to play against."),
            toggle(
                "Handicap",
                lambda: guests.evened,
                lambda value: self._change("evened", value),
                "Scales each person's damage, so that either can win. It is always on screen.",
            ),
            Button("Reset the handicap", self._forget, "Start afresh with this person."),
        ]

    def update(self, dt: float) -> None:
        self.refresh()  # a gamepad may have been plugged in

    def handicap_words(self) -> str:
        return describe(self.guests.pair(self.keeper.label), self.guests.handicap)

    def seats(self) -> list[SeatInput]:
        return seat_inputs(self.app, self.setup.game, usable(self.app, self.guests.devices))

    def fight(self) -> None:
        self.app.pop_to(self)
        self.app.push(VersusScreen(self))

    def keep(self) -> None:
        try:
            self.keeper.prefer(PREFERENCE, self.guests.model_dump(mode="json"))
        except UserError as error:
            self.app.toast(f"The handicap was not saved. {error}")

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self.draw_seats(canvas, area)
        below = area.move(0, CARD_HEIGHT + CARD_GAP)
        self.draw_help(canvas, below.clip(area), theme.SMALL)

    def draw_seats(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """A card for each person, with their keys."""
        names, width = (self.keeper.label, self.guests.chosen), (area.width - CARD_GAP) // 2
        for side, (seat, costume) in enumerate(zip(self.seats(), COSTUMES, strict=True)):
            card = pygame.Rect(area.left + side * (width + CARD_GAP), area.top, width, CARD_HEIGHT)
            box(canvas, card, edge=costume.colour)
            canvas.blit(portrait(costume, side, False), (card.left + 14, card.top + 14))
            left, room = card.left + 104, width - 116
            write(canvas, names[side], (left, card.top + 26), bold=True, max_width=room)
            device = "Keyboard" if seat.keys else "Gamepad"
            write(canvas, device, (left, card.top + 56), theme.SMALL, costume.colour)
            moves = " ".join(map(seat.prompt, DIRECTIONS)) if seat.keys else "Stick"
            keys = [(moves, "Move"), *((seat.prompt(a), a.capitalize()) for a in SHOWN_ACTIONS)]
            for line, pair in enumerate(keys):
                hints(canvas, [pair], (card.left + 20, card.top + 130 + KEY_PITCH * line))

    def _change(self, field: str, value: Any) -> None:
        setattr(self.guests, field, value)
        self.keep()

    def _forget(self) -> None:
        self.guests.known[self.guests.chosen] = Handicap()
        self.keep()
        self.app.toast(f"The handicap against {self.guests.chosen} starts afresh.")

    def _ask_name(self) -> None:
        def add(text: str) -> None:
            if not (name := " ".join(text.split())):
                raise UserError("Type a name.")
            same = (each for each in self.guests.known if each.casefold() == name.casefold())
            name = next(same, name)
            self.guests.known.setdefault(name, Handicap())
            self._change("chosen", name)

        self.app.push(TextEntry(self.app, "Who is playing?", add, limit=LONGEST_NAME))


class VersusScreen(MatchScreen):
    def __init__(self, lobby: VersusMenu) -> None:
        setup = versus_setup(lobby.setup, lobby.guests.pair(lobby.keeper.label))
        match = Match(setup, record=True)
        super().__init__(lobby.app, match, lobby.keeper.label, setup.game.rounds_per_match)
        self.lobby = lobby
        self.live.after_tick = self._note_round

    def shown(self) -> None:
        for side, seat in zip((PLAYER, OPPONENT), self.lobby.seats(), strict=True):
            self.live.sit(side, seat)
        super().shown()

    def pause(self, reason: str = "") -> None:
        rows = [Button("Resume", self.app.pop, primary=True), *self._ways_on()]
        self.app.push(_Interval(self.lobby, "Paused", rows, reason))

    def finish(self) -> None:
        wins, names = self.match.snapshot().wins, self.match.setup.level.pair.names
        score = f"{max(wins)}–{min(wins)}"
        title = "A draw" if wins[0] == wins[1] else f"{names[wins[1] > wins[0]]} wins, {score}"
        again, *rest = self._ways_on()
        rows = [replace(again, primary=True), *rest]
        self.app.replace(_Interval(self.lobby, title, rows, self.lobby.handicap_words()))

    def _ways_on(self) -> list[Button]:
        return [
            Button("Rematch", self.lobby.fight),
            Button("Save the replay", self._save_replay),
            Button("Change players", lambda: self.app.pop_to(self.lobby)),
            Button("Quit to menu", self._leave),
        ]

    def _leave(self) -> None:
        self.app.pop_to(self.lobby)
        self.app.pop()

    def _note_round(self) -> None:
        handicap = cast(FighterRules, self.match.rules).handicap
        if handicap and not self.match.in_round:
            self.lobby.guests.known[self.lobby.guests.chosen] = replace(handicap)
            self.lobby.keep()

    def _save_replay(self) -> None:
        recorder, folder = self.match.recorder, self.app.folder()
        assert recorder
        began = datetime.fromisoformat(recorder.header.recorded).astimezone()
        recorder.save(
            folder / "replays" / f"fighter-versus-{began:%Y-%m-%d-%H%M%S}{SUFFIX}", folder
        )
        self.app.toast("Saved. You will find it in Classroom, under Replays.")


class _Interval(OverMatch):
    """A pause or a result, beside both people's keys."""

    def __init__(self, lobby: VersusMenu, title: str, rows: list[Button], subtitle: str) -> None:
        super().__init__(lobby.app, title, rows, subtitle)
        self._lobby = lobby

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self._lobby.draw_seats(canvas, self._lobby.side)
