"""The MOBA in a window: its scene, controls, overlay and coaching."""

from game.core.match.rounds import History
from game.moba.actions import SPELL_ACTIONS
from game.moba.coaching.review import review
from game.moba.coaching.tutorial import tutorial
from game.moba.scene.controls.controls import MobaControls
from game.moba.scene.hud.wording import item_effects, spell_figures
from game.moba.scene.panels.overlay import MobaPanel
from game.moba.scene.pick import PickScreen, pick_again
from game.moba.scene.scene import MobaScene
from game.shell.match.presentation import Context, Presentation, Reference
from game.shell.ui.text import clock, keyed


def _spells_and_items(context: Context) -> Reference:
    hero, prompt = context.level.hero, context.input.prompt
    rows = []
    for action, spell in zip(SPELL_ACTIONS, hero.spells, strict=True):
        rows.append((spell.name, keyed(prompt(action)), spell.about))
        rows.append(("", "", spell_figures(spell, rank=1, spell_power=0)))
    for item in context.level.shop.items:
        rows.append((item.name, f"{item.cost} gold", ", ".join(item_effects(item))))
    headings = ("Name", "Key or cost", "Effect")
    return Reference("Spells and items", headings, (0.15, 0.13, 0.72), tuple(rows))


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
