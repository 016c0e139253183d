"""The research page: rating, studies, pooling a class's data, and the models in use."""

from functools import partial
from pathlib import Path

from game.core.errors import UserError
from game.fighter.content.model_card import model_path, read_card
from game.fighter.content.state_names import RATING_ROUNDS, STATES
from game.fighter.entry import GAME
from game.launcher.arcade import Arcade
from game.launcher.drives import legible
from game.launcher.files import FileChooser, unused_path
from game.modes.research.designs import design_files, load_design
from game.modes.research.pools.exporting import export_pool
from game.modes.research.pools.importing import import_files
from game.modes.research.pools.pool_file import SUFFIX, pool_files
from game.modes.research.questionnaires import FOR_RATING, load_questionnaire
from game.modes.research.ratings import participant_code, participants
from game.modes.research.screens.rating import open_rating
from game.modes.research.screens.study import open_study
from game.shell.ui.dialogs import Message
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button, Item
from game.store.database import Database
from game.store.profiles import Profile


class ResearchScreen(MenuScreen):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(
            arcade, "Research", subtitle="Ratings, studies, and the models made from them"
        )
        self.arcade = arcade

    def items(self) -> list[Item]:
        arcade = self.arcade
        self.badge = arcade.profile.label
        return [
            Button(
                "Rate opponents",
                lambda: open_rating(arcade, load_questionnaire(FOR_RATING)),
                f"Fight {RATING_ROUNDS} rounds and say how each felt. It takes about half an hour, "
                "and you can stop and come back. A class's ratings can train new opponents.",
                primary=True,
            ),
            *map(self._study, design_files()),
            Button(
                "Export my ratings",
                lambda: self._export(arcade.profile),
                "Write your answers to one file to hand in. It holds your code, not your name.",
            ),
            Button(
                "Export everyone's ratings",
                lambda: self._export(None),
                "Write all the ratings and study answers on this computer to one file.",
            ),
            Button(
                "Import ratings",
                self._import,
                "Add an exported file, or a folder of them. Importing twice adds nothing.",
            ),
            Button(
                "Models in use",
                self._show_models,
                "What each opponent's model was trained on.\n\nTo train your own, run "
                "evenmatch train in a terminal. For a study's results, run evenmatch study report.",
            ),
        ]

    def _study(self, path: Path) -> Item:
        arcade = self.arcade
        try:
            design = load_design(path)
        except UserError as error:
            problem = Message(arcade, "This study has a fault", str(error))
            about = "This file has a fault. Select it to see where."
            return Button(f"Study: {path.name}", partial(arcade.push, problem), about)
        about = (
            f"Fight and rate {len(design.engines)} unnamed opponents, {design.matches} times in "
            "all, and rank them. You can stop and come back."
        )
        return Button(f"Study: {design.name}", partial(open_study, arcade, design), about)

    def _export(self, profile: Profile | None) -> None:
        arcade, database = self.arcade, self.arcade.records()
        code = participant_code(profile) if profile else _name_for_everyone(database)
        if code is None:
            raise UserError(f"{arcade.profile.label} has no ratings to export yet.")

        def export(folder: Path) -> None:
            path = unused_path(folder, code, "ratings", SUFFIX)
            saved = export_pool(database, path, profile).summary
            arcade.push(Message(arcade, "Done", f"Saved {saved} in {legible(path)}"))

        arcade.push(FileChooser(arcade, "Export ratings", export))

    def _import(self) -> None:
        arcade, database = self.arcade, self.arcade.records()

        def add(path: Path) -> None:
            added, problems = import_files(database, pool_files([path]))
            title = "Partly done" if problems else "Done"
            arcade.push(Message(arcade, title, f"{added}\n\n{problems}".strip()))

        arcade.push(
            FileChooser(arcade, "Import ratings", add, [SUFFIX], "Import all in this folder")
        )

    def _show_models(self) -> None:
        chosen = self.arcade.game_settings(GAME).player_state.models
        cards = {state: read_card(model_path(state, chosen)) for state in STATES}
        lines = [f"{state.capitalize()}: {card.summary}." for state, card in cards.items()]
        if any(card.simulated for card in cards.values()):
            lines.append("A model trained on simulated players says nothing of how people feel.")
        self.arcade.push(Message(self.arcade, "Models in use", "\n\n".join(lines)))


def _name_for_everyone(database: Database) -> str:
    """It holds a participant's code, so that files from several computers can share a folder."""
    return "-".join(["all", *sorted(participants(database))[:1]])
