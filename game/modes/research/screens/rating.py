"""Rating mode, and rating a match of any game."""

from collections.abc import Callable
from functools import partial
from weakref import WeakSet

from game.core.match.runner import Match
from game.core.match.seeds import new_seed
from game.fighter.content.state_names import RATING_ROUNDS
from game.fighter.entry import GAME
from game.launcher.arcade import Arcade
from game.launcher.results.screen import ResultScreen
from game.modes.research.questionnaires import FOR_A_MATCH, Questionnaire, load_questionnaire
from game.modes.research.ratings import LONGEST_OPPONENT, count_ratings, participant_code
from game.modes.research.screens.asking import ask_about
from game.modes.research.screens.blind import BlindScreen, ProgressPage
from game.modes.research.screens.joining import as_participant
from game.shell.match.overlay import engine_label
from game.shell.ui.widgets import Button, Item

_RATED: WeakSet[ResultScreen] = WeakSet()  # so that no match is rated twice


def open_rating(arcade: Arcade, asked: Questionnaire) -> None:
    as_participant(arcade, lambda: arcade.push(RatingScreen(arcade, asked)))


def result_items(result: ResultScreen) -> list[Item]:
    def rated() -> None:
        _RATED.add(result)
        result.refresh()

    rate = partial(rate_match, result.arcade, result.live.match, rated)
    offered = participant_code(result.arcade.profile) and result not in _RATED
    return [Button("Rate this match", rate)] if offered else []


def rate_match(arcade: Arcade, match: Match, then: Callable[[], object]) -> None:
    asked = load_questionnaire(FOR_A_MATCH)
    fields = {"purpose": "match", "opponent": engine_label(match.setup.engine)[:LONGEST_OPPONENT]}
    as_participant(arcade, lambda: ask_about(arcade, match, asked, fields, then))


class RatingScreen(ProgressPage):
    def __init__(self, arcade: Arcade, asked: Questionnaire) -> None:
        super().__init__(arcade, "Rate opponents", partial(RatingScreen, arcade, asked))
        self.asked = asked
        self.done = 0

    def items(self) -> list[Item]:
        self.done = done = count_ratings(self.arcade.profile, "rating")
        self.progress = done / RATING_ROUNDS
        if done < RATING_ROUNDS:
            self.subtitle = f"{done} of {RATING_ROUNDS} rounds rated"
            label = f"Play round {done + 1}"
            about = "Fight one round, then say how it felt. The opponents differ a great deal."
        else:
            self.subtitle = f"{done} rounds rated. That is all we need. Thank you!"
            label = "Play one more"
            about = "Extra rounds are welcome, and are best played in fours."
        play = Button(label, lambda: self.when_ready(self._play), about, primary=True)
        return self.playing_items(play)

    def _play(self) -> None:
        from game.modes.research.collecting import rating_fields, rating_opponent, rating_setup

        arcade = self.arcade
        opponent = rating_opponent(str(participant_code(arcade.profile)), self.done)

        def ask(match: Match) -> None:
            ask_about(arcade, match, self.asked, {"opponent": opponent, **rating_fields(match)})

        setup = rating_setup(opponent, GAME.settings(), new_seed())
        arcade.push(BlindScreen(arcade, setup, f"Opponent {self.done + 1}", 1, ask))
