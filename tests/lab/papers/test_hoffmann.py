from game.lab.papers import hoffmann


def batches(engine, wins_from, player="static", every=1):
    """Five made-up batches in which the agent wins each ``every``-th duel from ``wins_from``."""
    return [
        {
            "engine": engine,
            "player": player,
            "round": duel,
            "winner": "opponent" if won else "player",
            "fitness": 0.8 if won else 0.2,
        }
        for _ in range(5)
        for duel in range(100)
        for won in [duel >= wins_from and duel % every == 0]
    ]


def test_the_learning_verdicts_follow_the_results():
    same = [dict(zip("abcdefgh", range(8), strict=True))] * 5
    apart = [{str(n): float(n // 4 == batch) for n in range(20)} for batch in range(5)]
    good = hoffmann.learning_claims(batches("learning", 30), same)
    flat = hoffmann.learning_claims(batches("learning", 0, every=2), apart)
    assert [claim.holds for claim in good] == [True] * 5
    assert [claim.holds for claim in flat] == [False] * 5


def test_the_scaling_verdicts_follow_the_results():
    rows = [row for name in hoffmann.ENGINES[:3] for row in batches(name, 0, "novice")]
    rows += batches("culling", 0, "novice", every=2)
    rows += [row for name in hoffmann.PLAYERS for row in batches("adaptive", 0, name, every=2)]
    verdicts = [claim.holds for claim in hoffmann.scaling_claims(rows)]
    assert verdicts == [False, False, True, True, None]
