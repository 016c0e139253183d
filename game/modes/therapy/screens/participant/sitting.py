"""A session in the window: its rests and blocks in turn."""

from game.launcher.arcade import Arcade
from game.modes.therapy.home.limits import pain_warning
from game.modes.therapy.measures.conditions import CELL_SIZE
from game.modes.therapy.measures.pain import unresolved_words
from game.modes.therapy.screens.participant.block import BlockScreen, cell_px
from game.modes.therapy.screens.participant.facing import BigButton, question
from game.modes.therapy.screens.participant.instructions import instructions
from game.modes.therapy.screens.participant.open_session import OpenSession
from game.modes.therapy.screens.participant.rests import RestScreen
from game.modes.therapy.session.comparing import Restart, restart_by
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.setup.programme import ASSESSMENT
from game.store.lists import is_at_home

READING_S = 5.0  # the shortest rest; a judgement


class Sitting(OpenSession):
    """What leads a session from one screen to the next."""

    def __init__(self, arcade: Arcade, plan: Plan) -> None:
        profile = arcade.profile
        if is_at_home(profile):
            self._warning = pain_warning(profile)
        else:
            self._warning = unresolved_words(profile, plan.participant.hand)
        self._checked_px = 0.0
        super().__init__(arcade, plan)

    def shown(self) -> None:
        session, programme = self.session, self.session.plan.programme
        if (block := session.upcoming) is None:
            self._end(None)
            return
        words = instructions(block.kind, session.plan.setup(session.index + 1))
        step = f"{block.title}, part {session.index + 2} of {len(programme.blocks)}"
        if session.match is None:
            rest = RestScreen(self, "Ready?", step, words, None, self._start_block)
            rest.subtitle = self._warning
        else:
            rest_s = max(READING_S, programme.rest_after(session.block))
            rest = RestScreen(self, "Rest", f"Next: {step}", words, rest_s, self._start_block)
        self.arcade.push(rest)

    def _start_block(self) -> None:
        if restart := self._restart():
            self._warn_of(restart)
        else:
            self.arcade.replace(BlockScreen(self))

    def _restart(self) -> Restart | None:
        """What would restart the comparison: at first, or in a window that has been resized."""
        session, upcoming = self.session, self.session.upcoming
        size = cell_px(self.arcade, session.plan.setup(0).level)
        if size == self._checked_px or (session.match and upcoming and upcoming.kind != ASSESSMENT):
            return None
        restart = restart_by(session.profile, session.plan, size)
        if restart and is_at_home(session.profile):  # all else is the therapist's doing
            resized = [change for change in restart.changes if change.startswith(CELL_SIZE)]
            restart = restart._replace(changes=resized)
        if restart and restart.changes:
            return restart
        self._checked_px = size
        return None

    def _warn_of(self, restart: Restart) -> None:
        arcade, level = self.arcade, self.session.plan.setup(0).level

        def carry_on() -> None:
            self._checked_px = cell_px(arcade, level)
            arcade.pop()
            self._start_block()

        def put_back() -> None:
            arcade.window.zoom_to(arcade.window.zoom * restart.cell_px / cell_px(arcade, level))
            arcade.pop()

        rows = [
            BigButton("Carry on anyway", carry_on),
            BigButton("Stop the session", self.ask_to_stop),
        ]
        if any(change.startswith(CELL_SIZE) for change in restart.changes):
            rows.insert(0, BigButton("Put the window back as it was", put_back, primary=True))
        words = (
            f"Since the last assessment: {'; '.join(restart.changes)}. "
            "If you carry on, today cannot be compared with earlier days."
        )
        title = "This would start a new comparison"
        page = question(arcade, title, "Something has changed", words, rows)
        if isinstance(arcade.screen, RestScreen) and self.session.match:
            arcade.screen.back()  # which holds its countdown
        arcade.push(page)
