"""The first page of both duelling games' overlays, read as the words that are drawn on it."""

import re
from types import SimpleNamespace

import pygame
import pytest

from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.shell.match.presentation import Frame

AREA = pygame.Rect(0, 0, 408, 540)
JARGON = re.compile(r"visit|score|iteration|fitness|weight|valence|percentile|script|_|[α-ω]", re.I)
SHOWN = {
    "fighter": {
        "adaptive": "That you win 50% of the rounds.",
        "fixed": "Its strength now 0.50",
        "mcts": "To beat you",
        "csas": "How good a move it picks",
        **dict.fromkeys(("rosas", "true-rosas"), "To keep health level."),
        **dict.fromkeys(("posas", "true-posas", "hp"), "To keep the health gap within 50 HP."),
        "challenge": "That you feel challenged.",
        "competence": "That you feel capable.",
        "valence": "That you feel cheerful.",
        "flow": "That you feel absorbed.",
    },
    "fps": {
        "adaptive": "That you win 50% of the duels.",
        "fixed": "Lead rocket, Heal, Restock, Hunt",
        # Four of fourteen equal rules are drawn.
        **dict.fromkeys(("learning", "penalising", "clipping", "culling"), "Charge 29%"),
    },
}


@pytest.fixture
def read(drawn_lines):
    """Returns the words that a page draws."""
    drawn = drawn_lines

    def words(match, page=0):
        setup = match.setup
        context = SimpleNamespace(**vars(setup) | {"rival": setup.game.rival(setup.rival)})
        panel = setup.game.presentation().panel(context)
        now = match.snapshot()
        drawn.clear()
        frame = Frame(now, now, 1, 0, "play", 0, True, match.history)
        panel.draw(pygame.Surface(AREA.size), AREA, frame, page)
        return drawn.copy()

    return words


def begun(game, ticks=1, player="average", **choices):
    match = Match(prepare(GAMES[game], player=player, **choices))
    for _ in range(ticks):
        match.step()
    return match


@pytest.mark.parametrize("game", SHOWN)
def test_every_engine_opens_on_its_own_goal_in_plain_words(read, game):
    for engine in GAMES[game].engines:
        match = begun(game, engine=engine.name)
        words = read(match)
        for part in re.split(r" (?=\d[\d.]*%?$)", SHOWN[game][engine.name]):
            assert part in " ".join(words), engine.name
        assert not JARGON.search(" ".join([*words, match.history.latest.why])), engine.name


@pytest.mark.parametrize("game", SHOWN)
def test_an_engine_from_a_file_has_its_strength_shown_unasked(read, game, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from ddalib import Explanation\n"
        "class Mine:\n"
        "    def __init__(self, seed, target): pass\n"
        "    def update(self, observation): return 0.37, Explanation('I stay.')\n"
    )
    match = begun(game, 0, engine=f"{tmp_path / 'mine.py'}:Mine")
    match.start_round()
    assert {"Its strength now", "0.37"} <= set(read(match))


def test_the_fighter_says_which_move_it_has_noticed(read):
    match = begun("fighter", 0, engine="fixed", strength=0)
    for _ in range(200):
        match.step(match.setup.level.rows["low_jab"])
    assert re.search(r"You like Low jab: (\d) of your last \1 attacks", " ".join(read(match)))


def test_a_rival_with_five_rules_has_its_strength_and_all_of_them_shown(read):
    words = " ".join(read(begun("fps", rival="vesper")))
    assert "0.80" in words and "Strafe and fire, Dodge, Heal, Restock, Hunt" in words


@pytest.mark.parametrize(
    ("engine", "then"),
    [("learning", ""), ("culling", " I hold my best tactics back more.")],
)
def test_the_robot_says_plainly_what_a_win_taught_it(engine, then):
    match = begun("fps", engine=engine)
    match.rules.sides[0].hp, match.rules.sides[1].dealt = 0, 200
    match.step()
    assert match.history.latest.why == f"I won. I rate that duel's tactics higher.{then}"
