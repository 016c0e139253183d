from types import SimpleNamespace

import pygame

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.entry import GAME
from game.fighter.opponent.readings import Search
from game.fighter.scene.panels import lead_chart
from game.fighter.scene.panels.overlay import SEARCH_PAGE, FighterPanel


def test_the_search_pages_chart_has_the_sign_of_the_scores_under_it(drawn_lines, monkeypatch):
    match, charts = Match(prepare(GAME, engine="mcts", player="novice")), []
    match.play_round()
    monkeypatch.setattr(lead_chart, "line_chart", lambda *given, **_: charts.append(given[2:4]))
    surface = pygame.Surface((408, 540))
    panel = FighterPanel(SimpleNamespace(level=match.setup.level, engine="mcts"))
    panel.draw(surface, surface.get_rect(), SimpleNamespace(history=match.history), SEARCH_PAGE)
    [(title, [line])], search = charts, Search.through(match.history)[-1][1]
    assert title == "Its lead in HP" and line.points[-1][1] > 100
    assert min(score for _, _, score in search.root) > 100
