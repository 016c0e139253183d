"""The MOBA in a window: its scene, controls, overlay and coaching."""

from game.core.match.rounds import History
from game.moba.actions import SPELL_ACTIONS
from game.moba.choices import wares
from game.moba.coaching.review import review
from game.moba.coaching.tutorial import tutorial
from game.moba.scene.controls.controls import MobaControls
from game.moba.scene.hud.shop import details_of, label_of
from game.moba.scene.hud.wording import spell_figures
from game.moba.scene.panels.overlay import MobaPanel
from game.moba.scene.pick import PickScreen, pick_again
from game.moba.scene.scene import MobaScene
from game.shell.match.presentation import Context, Presentation, Reference
from game.shell.ui.text import clock, keyed


def _spells_and_items(context: Context) -> Reference:
    """A page of the hero's spells, and then all that the shop sells."""
    hero, shop, prompt = context.level.hero, context.level.shop, context.input.prompt
    rows = []
    for action, spell in zip(SPELL_ACTIONS, hero.spells, strict=True):
        figures = spell_figures(spell, rank=1, spell_power=0)
        rows.append((spell.name, keyed(prompt(action)), f"{spell.about}\n{figures}"))
    for ware in wares(shop):
        label = label_of(shop, ware)
        rows.append((label.name, f"{label.cost} gold", details_of(shop, ware)))
    headings, widths = ("Name", "Key or cost", "Effect"), (0.18, 0.11, 0.71)
    return Reference("Spells and items", headings, widths, tuple(rows), (len(hero.spells),))


def result_lines(history: History) -> list[tuple[str, str]]:
    outcome = history.rounds[-1].outcome
    fields, felled = outcome.fields, outcome.fields["player_towers"]
    return [
        ("Time", clock(outcome.seconds)),
        ("Kills : deaths", f"{fields['player_kills']} : {fields['player_deaths']}"),
        ("Last hits", str(fields["player_last_hits"])),
        ("Towers felled : lost", f"{felled} : {fields['towers'] - felled}"),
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
    pick_again=pick_again,
)
