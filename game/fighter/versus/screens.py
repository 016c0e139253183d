"""Versus: choosing who plays and with what, the match, and its result."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

import pygame

from ddalib.handicap import Handicap
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup
from game.core.plugins.rivals import beaten_rivals
from game.fighter.level import EMBER, TIDE
from game.fighter.rules.array_fields import FULL_POWER
from game.fighter.rules.rounds import FighterRules
from game.fighter.scene.hero_card import HeroCard, preview
from game.fighter.versus.controls import CARD_GAP, CARD_HEIGHT, VersusControls, draw_cards
from game.fighter.versus.devices import TITLES, Side, available, sides_for, usable
from game.fighter.versus.pairing import Guests, versus_setup
from game.fighter.versus.referee import describe
from game.shell.match.match_screen import MatchScreen
from game.shell.match.pause import PauseScreen
from game.shell.match.presentation import Keeper
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen, OverMatch
from game.shell.ui.text import paragraph
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button, Choice, Item, toggle
from game.shell.window.app import App

PREFERENCE = "fighter.versus"
LONGEST_NAME = 12
PICKS = ("Left fighter", "Right fighter")


class VersusMenu(MenuScreen):
    def __init__(self, app: App, keeper: Keeper, setup: Setup) -> None:
        super().__init__(
            app, "Versus", subtitle="Two people, evenly matched. Ranks are left alone."
        )
        self.keeper, self.setup = keeper, setup
        self.guests = Guests.model_validate(keeper.preferences().get(PREFERENCE, {}))
        game = setup.game
        earned = [each.name for each in beaten_rivals(game.name, game.rivals, keeper.preferences())]
        self._rosters = [TIDE.name], [EMBER.name]
        if earned:
            self._rosters = [TIDE.name, *earned], [EMBER.name, TIDE.name, *earned]

    def items(self) -> list[Item]:
        pads, guests = self.app.inputs.pads, self.guests
        return [
            Button("Fight", self.fight, self.handicap_words(), primary=True),
            *(self._pick(side) for side in (PLAYER, OPPONENT) if len(self._rosters[side]) > 1),
            Choice(
                "Play with",
                [(each, TITLES[each]) for each in available(pads)],
                lambda: usable(pads, guests.devices),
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
            self.controls_button(self.sides()),
            Button("Reset the handicap", self._forget, "Start afresh with this person."),
        ]

    def update(self, dt: float) -> None:
        self.refresh()  # a gamepad may have been plugged in

    def handicap_words(self, before: tuple[float, float] | None = None) -> str:
        return describe(self.guests.pair(self.keeper.label), self.guests.handicap, before)

    def cast(self) -> list[str]:
        """Each side's character: as last picked for this pair, or else as in an ordinary match."""
        usual = self.setup.level.cast[PLAYER].name, EMBER.name
        wanted = self.guests.casts.get(self.guests.chosen, usual)
        return [
            name if name in roster else roster[0]
            for name, roster in zip(wanted, self._rosters, strict=True)
        ]

    def next_setup(self) -> Setup:
        return versus_setup(self.setup, self.guests.pair(self.keeper.label), self.cast())

    @property
    def names(self) -> tuple[str, str]:
        return self.keeper.label, self.guests.chosen

    def sides(self) -> list[Side]:
        pads = self.app.inputs.pads
        return sides_for(pads, usable(pads, self.guests.devices))

    def controls_button(self, sides: list[Side]) -> Button:
        return Button(
            "Controls and moves",
            lambda: self.app.push(VersusControls(self.app, self.next_setup().level, sides)),
            "Each side's own keys, buttons and move list, and who has which gamepad.",
        )

    def fight(self) -> None:
        pads = self.app.inputs.pads
        devices = usable(pads, self.guests.devices)
        pads.close_ranks()  # so that a pad that drops out and returns finds its own place
        self.start(sides_for(pads, devices))

    def start(self, sides: list[Side]) -> None:
        self.app.pop_to(self)
        self.app.push(VersusScreen(self, sides))

    def keep(self) -> None:
        try:
            self.keeper.prefer(PREFERENCE, self.guests.model_dump(mode="json"))
        except UserError as error:
            self.app.toast(f"The handicap was not saved. {error}")

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if (row := self.menu.focused) and row.label in PICKS:
            self._hero_card(PICKS.index(row.label)).draw(canvas, area)
            return
        draw_cards(canvas, area, self.app, self.next_setup().level, self.sides())
        below = area.move(0, CARD_HEIGHT + CARD_GAP)
        self.draw_help(canvas, below.clip(area), theme.SMALL)

    def _pick(self, side: int) -> Choice:
        return Choice(
            PICKS[side],
            [(name, name.title()) for name in self._rosters[side]],
            lambda: self.cast()[side],
            partial(self._choose_character, side),
            f"Who {self.names[side]} plays as. Each rival that you beat joins the list.",
        )

    def _choose_character(self, side: int, name: str) -> None:
        left, right = self.cast()
        self.guests.casts[self.guests.chosen] = (name, right) if side == PLAYER else (left, name)
        self.keep()

    def _hero_card(self, side: int) -> HeroCard:
        seat = self.sides()[side].seat(self.app.inputs)
        return HeroCard(preview(self.app, self.next_setup().level, side, seat), self._rosters[side])

    def _change(self, field: str, value: Any) -> None:
        setattr(self.guests, field, value)
        self.keep()

    def _forget(self) -> None:
        self.guests.known[self.guests.chosen] = Handicap()
        self.keep()
        self.app.toast(f"The handicap against {self.guests.chosen} starts afresh.")

    def _ask_name(self) -> None:
        def add(text: str) -> None:
            name = " ".join(text.split())
            if not name:
                raise UserError("Type a name.")
            same = (each for each in self.guests.known if each.casefold() == name.casefold())
            name = next(same, name)
            self.guests.known.setdefault(name, Handicap())
            self._change("chosen", name)

        self.app.push(TextEntry(self.app, "Who is playing?", add, limit=LONGEST_NAME))


class VersusScreen(MatchScreen):
    """A match of two people. Each keeps their device, and it waits for one that is unplugged."""

    def __init__(self, lobby: VersusMenu, sides: list[Side]) -> None:
        setup = lobby.next_setup()
        match = Match(setup, record=True)
        super().__init__(lobby.app, match, lobby.keeper.label, setup.game.rounds_per_match)
        self.lobby, self.sides = lobby, sides
        self.live.after_tick = self._note_round

    def shown(self) -> None:
        for place, side in zip((PLAYER, OPPONENT), self.sides, strict=True):
            self.live.sit(place, side.seat(self.app.inputs))
        super().shown()

    def update(self, dt: float) -> None:
        if self.unplugged() and not self.match.decided:
            self.pause()
        else:
            super().update(dt)

    def unplugged(self) -> str:
        """Whose pad is missing, in a sentence; or nothing."""
        people = zip(self.lobby.names, self.sides, strict=True)
        names = [name for name, side in people if side.has_lost_its_pad(self.app.inputs.pads)]
        return f"No gamepad for {' or '.join(names)}. Plug one in to go on." if names else ""

    def pause(self, reason: str = "") -> None:
        self.app.push(_Pause(self, reason))

    def finish(self) -> None:
        wins, names = self.match.snapshot().wins, self.match.setup.level.pair.names
        title = "A draw"
        if max(wins) > min(wins):
            title = f"{names[wins.index(max(wins))]} wins, {max(wins)}–{min(wins)}"
        again, *rest = self.pause_rows()
        rows = [replace(again, primary=True), *rest]
        left, right = (each.power / FULL_POWER for each in self.match.snapshot().fighters)
        self.app.replace(_Result(self, title, rows, self.lobby.handicap_words((left, right))))

    def pause_rows(self) -> list[Button]:
        return [
            Button("Rematch", lambda: self.lobby.start(self.sides)),
            self.lobby.controls_button(self.sides),
            Button("Save the replay", self.save_replay),
            Button("Change players", lambda: self.app.pop_to(self.lobby)),
            Button("Quit to menu", lambda: self.app.leave(self.lobby)),
        ]

    def _note_round(self) -> None:
        handicap = cast(FighterRules, self.match.rules).handicap
        if handicap and not self.match.in_round:
            self.lobby.guests.known[self.lobby.guests.chosen] = replace(handicap)
            self.lobby.keep()

    def draw_keys(self, canvas: pygame.Surface) -> None:
        """Draw both people's keys, beside a menu."""
        draw_cards(canvas, self.lobby.side, self.app, self.match.setup.level, self.sides)


class _Result(OverMatch):
    """The result, beside both people's keys."""

    def __init__(self, play: VersusScreen, title: str, rows: list[Button], handicap: str) -> None:
        super().__init__(play.app, title, rows)
        self._play, self.handicap = play, handicap

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self._play.draw_keys(canvas)
        side = self._play.lobby.side
        below = side.move(0, CARD_HEIGHT + CARD_GAP).clip(side)
        box(canvas, below)
        paragraph(canvas, self.handicap, below.inflate(-32, -20), theme.SMALL)


class _Pause(PauseScreen):
    """A pause beside both people's keys. It lasts until each of them has their gamepad."""

    def __init__(self, play: VersusScreen, reason: str) -> None:
        super().__init__(play.app, play.pause_rows, reason)
        self._play = play
        self._reason = "" if play.unplugged() else reason

    def update(self, dt: float) -> None:
        self.subtitle = self._play.unplugged() or self._reason

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self._play.draw_keys(canvas)

    def back(self) -> None:
        if missing := self._play.unplugged():
            self.app.toast(missing)
        else:
            super().back()
