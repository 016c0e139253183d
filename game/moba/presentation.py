"""The MOBA's face."""

from game.core.match.rounds import History
from game.moba.actions import SPELL_ACTIONS
from game.moba.coaching.review import review
from game.moba.coaching.tutorial import tutorial
from game.moba.scene.controls import MobaControls
from game.moba.scene.hud.wording import item_effects, spell_figures
from game.moba.scene.panels.overlay import MobaPanel
from game.moba.scene.pick import PickScreen
from game.moba.scene.scene import MobaScene
from game.shell.match.presentation import Context, Presentation, Reference
from game.shell.ui.text import clock


def _spells_and_items(context: Context) -> Reference:
    hero, prompt = context.level.hero, context.input.prompt
    spells = [
        row
        for slot, spell in enumerate(hero.spells)
        for row in (
            (spell.name, prompt(SPELL_ACTIONS[slot]), spell.about),
            ("", "", spell_figures(hero, slot, 1, 0)),
        )
    ]
    items = [
        (item.name, f"{item.cost} gold", ", ".join(item_effects(item)))
        for item in context.level.shop.items
    ]
    return Reference(
        "Spells and items", ("Name", "Key or cost", "Effect"), (0.15, 0.13, 0.72), (*spells, *items)
    )


def result_lines(history: History) -> list[tuple[str, str]]:
    record = history.rounds[-1]
    fields = record.outcome.fields
    kills = fields.get("player_kills", fields["deaths"] - fields["player_deaths"])
    return [
        ("Time", clock(record.outcome.seconds)),
        ("Kills : deaths", f"{kills} : {fields['player_deaths']}"),
        ("Last hits", str(fields["player_last_hits"])),
        ("Your P : theirs", f"{fields['player_p']} : {fields['opponent_p']}"),
        ("Level switches", str(record.engine_fields["switches"])),
    ]


PRESENTATION = Presentation(
    MobaScene,
    MobaControls,
    MobaPanel,
    reference=_spells_and_items,
    result_lines=result_lines,
    review=review,
    tutorial=tutorial,
    pick=PickScreen,
)
