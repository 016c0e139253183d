"""A rival's file: its hero, the habits in which it departs from the ladder, and its colours."""

from typing import Annotated, Any

from pydantic import Field, create_model

from game.core.config.documents import Document
from game.core.plugins.rivals import Rival
from game.moba.content.hero_files import HeroLook
from game.moba.content.parts import Habits

HexColour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]

# The same keys and limits as an opponent level's habits, but any of them may be left out.
_OPTIONAL_HABITS: dict[str, Any] = {
    name: (field.rebuild_annotation(), None)
    for name, field in Habits.model_fields.items()
    if name not in ("name", "about")
}
SomeHabits = create_model("SomeHabits", __base__=Document, **_OPTIONAL_HABITS)


class Play(Document):
    hero: HeroLook
    habits: SomeHabits = Field(default_factory=SomeHabits)
    """Those that are left out are the ladder's, at the rival's strength."""

    def applied_to(self, usual: Habits) -> Habits:
        """The usual habits, with the rival's own in their place."""
        own: Document = self.habits
        return usual.model_copy(update=own.model_dump(exclude_unset=True))


class Look(Document):
    colours: tuple[HexColour, HexColour, HexColour] | None = None
    """Its hero's main, dark and light colours, in place of the opponent's reds."""


class MobaRival(Rival):
    play: Play
    look: Look = Look()
