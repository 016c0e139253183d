"""What each lesson says, against the matches that it shows."""

import math
from itertools import pairwise
from statistics import fmean, median

from ddalib import level_switching, player_state
from ddalib.branches import ucb
from ddalib.dynamic_scripting import LearningParameters, weight_change
from ddalib.evolution import POPULATION, Chromosome, EvolutionParameters
from game.fighter.content.state_names import STATES
from game.moba.scene.panels.course import Course
from game.mole.players.profiles import STAGES
from game.mole.players.styles import BODIES
from game.mole.rules.directions import by_direction
from game.mole.scene.panels.reach_panel import MOST_PLOTTED
from game.shell.ui.text import clock
from tests.modes.classroom.claims import SPELT, pages_of, rows, said


def searches(match):
    return [each.detail for each in said(match) if each.detail.get("root")]


def leads(match):
    return [each.observed["lead"] for each in said(match)]


def test_demediuks_lesson_is_true():
    with pages_of("demediuk") as pages:
        page = pages["An opponent that is too good"]
        [match] = page.play()
        [end], search = rows(match), match.settings.search
        assert end["winner"] == "opponent" and search.playout_ticks == 60
        page.says(f"next second of the fight {search.iterations} times")
        page.says(f"wins in {end['seconds']:.0f} seconds, with {end['opponent_hp']} HP left")

        pages["The four phases of the search"].says("four phases")
        page = pages["One rule, written two ways"]
        page.says("two ways", "equation 1", "mean + 2Cp √(ln N / n)", "mean + C √(2 ln N / n)")
        page.says("The two agree when C = √2 × Cp")
        cp, c = page.gives("Cp = # is our C = #")
        assert c == round(2 * cp * math.sqrt(math.log(90) / 7) / ucb(0, 7, 90, 1), 1)

        page = pages["Aim for zero"]
        [match] = page.play()
        [end] = rows(match)
        page.says(f"ends {abs(end['player_hp'] - end['opponent_hp'])} HP apart")
        for search in searches(match):
            gaps = {move: abs(score) for move, _, score in search["root"]}
            assert gaps[search["chosen"]] == min(gaps.values())

        page = pages["The last second"]
        rosas, posas = page.play()
        [hidden], [fought] = rows(rosas), rows(posas)
        assert (hidden["winner"], hidden["ending"]) == ("player", "time")
        assert hidden["player_hp"] == hidden["max_hp"] and fought["winner"] == "opponent"
        tied_s = max(x.seconds for x in rosas.history.moments if not x.explanation.observed["lead"])
        assert hidden["seconds"] - tied_s < 2
        page.says("the last two seconds", f"within {posas.settings.outcome.band:.0%} of full")


def test_moons_lesson_is_true():
    def predicted(match, state):
        return [each.estimate[state] for each in said(match)]

    with pages_of("moon") as pages:
        states = SPELT[len(STATES)]
        pages["summary"].says(f"{states} opponents")

        page = pages["Equal health is not the same as fun"]
        [match] = page.play()
        [end] = rows(match)
        window_s = player_state.WINDOW_FRAMES * player_state.SAMPLE_TICKS // 60
        page.says(f"within {match.settings.outcome.band * end['max_hp']:.0f} HP")
        page.says(f"{states} models read the last {SPELT[window_s]} seconds")
        page.says(f"ends {abs(end['player_hp'] - end['opponent_hp'])} HP apart")
        assert fmean(p < 0.5 for p in predicted(match, "competence")) > 0.9

        assert player_state.SEARCH.frames == 30
        pages["Let the model keep score"].says("within half a second")

        page = pages["One search, two characters"]
        [pressed], [eased] = map(rows, page.play())
        assert (pressed["winner"], eased["winner"]) == ("opponent", "player")
        page.says("two characters", "two agents", f"wins with {pressed['opponent_hp']} HP left")

        page = pages["Inside one decision"]
        [match] = page.play()
        frames = player_state.SIMULATED_FRAMES, player_state.WINDOW_FRAMES
        page.says("only {} of the model's {} frames".format(*frames))
        page.says(f"chooses {len(searches(match))} times")
        scores = [[score for _, _, score in each["root"]] for each in searches(match)]
        assert median(abs(score - fmean(each)) for each in scores for score in each) < 0.02
        assert fmean(p >= 0.5 for p in predicted(match, "flow")) > 0.5
        page.says("most of the round in the upper half")

        page = pages["More is not better"]
        [match] = page.play()
        [end] = rows(match)
        assert max(leads(match)) <= 0 and end["player_hp"] == 0
        page.says(f"it has {end['opponent_hp']} HP left")
        high, low = page.gives("climbs past #%, while competence falls below #%")
        assert predicted(match, "challenge")[-1] > high / 100
        assert predicted(match, "competence")[-1] < low / 100

        pages["The model is the designer"].says("seven times in ten")  # the paper's 68% to 72%


def test_silvas_lesson_is_true():
    def course(match):
        return Course(match.setup.level, match.setup.engine, match.history)

    def gaps(match):
        """The player's lead in P at each check."""
        return dict(course(match).points(lambda each: each.player_p - each.opponent_p))

    def seconds_at(page, pattern):
        minutes, seconds = page.gives(pattern)
        return 60 * minutes + seconds

    with pages_of("silva") as pages:
        levels = SPELT[len(level_switching.Switcher().levels)]
        pages["summary"].says(f"{levels} opponents")

        page = pages["One number for a whole match"]
        [match] = page.play()
        (_, player), (_, opponent) = (line[-1] for line in course(match).performances())
        assert (player, opponent) == (rows(match)[0]["player_p"], rows(match)[0]["opponent_p"])
        parted_s = next(at for at, gap in gaps(match).items() if abs(gap) > 1)
        page.says(f"{levels} opponents", f"two lines of P part at {clock(parted_s)}")
        page.says(f"end at {player:g} and {opponent:g}")

        page, switcher = pages["When should it switch?"], match.settings.switcher
        every, beta = f"{switcher.period_s:g} seconds", switcher.beta
        page.says(f"Every {every}", f"α is {beta:g} or more", f"α is −{beta:g} or less")
        alpha = level_switching.alpha(0, level_switching.performance(1, 1, 0), 0, 1)
        page.says(f"You gained 1 − 1 = 0 and it gained 1, so α = {alpha}")
        assert level_switching.next_level(1, alpha, beta, 3) == 0 and page.right == "Moves down"

        page = pages["It answers a change of fortune"]
        [match] = page.play()
        [end], even_s = rows(match), seconds_at(page, "Until #:#")
        widest = max(abs(gap) for at, gap in gaps(match).items() if at <= even_s)
        page.says(f"the two are never more than {widest:g} apart")
        before, after = (
            next(x.explanation.observed for x in match.history.moments if x.seconds >= at)
            for at in (even_s, even_s + switcher.period_s)
        )
        assert after["player_deaths"] > before["player_deaths"] and end["winner"] == "opponent"
        assert next(x for x in course(match).switches() if x.seconds > even_s + 1).to.name == "easy"
        page.says(
            f"after {end['switches']} switches it wins, {end['opponent_p']} to {end['player_p']}"
        )

        page = pages["What about a standing lead?"]
        [lead] = page.gives("You lead by #")
        page.says(f"next {every}", f"α = 0 − 1 = {level_switching.alpha(lead, lead, 0, 1):g}")

        page = pages["Easing off while losing"]
        [match] = page.play()
        [end], behind = rows(match), gaps(match)
        first, last = (each for each in course(match).switches() if not each.is_up)
        assert min(behind[first.seconds], behind[last.seconds]) > 0
        page.says(f"falls at {clock(first.seconds)} and at {clock(last.seconds)}")
        page.says(f"At {clock(last.seconds)} it drops to {last.to.name}")
        page.says(
            f"trails by {behind[last.seconds]:g}", f"ends {end['player_p']} to {end['opponent_p']}"
        )

        page = pages["It never learns who you are"]
        theirs, ours = page.play()
        (*earlier, routed), won = rows(theirs), rows(ours)[-1]
        assert len(earlier) == 2 and ours.setup.target == 0.5
        assert (routed["margin"], won["winner"]) == (1, "opponent")
        page.says("third match", "aims to win half", f"routed at {clock(routed['seconds'])}")
        page.says(f"Adaptive wins at {clock(won['seconds'])}")


def test_hoffmanns_lesson_is_true():
    def wins(played):
        return sum(each["winner"] == "opponent" for each in played)

    with pages_of("hoffmann") as pages:
        page, usual = pages["Fourteen rules, four places"], LearningParameters()
        [match] = page.play()
        count, size = len(match.engine.scripting.rules), usual.script_size
        rules, four, others = SPELT[count], SPELT[size], SPELT[count - size]
        pages["summary"].says(f"{rules} rules compete for {four} places")
        page.says(f"{rules} rules, {four} places", f"{usual.initial_weight:g} at first")
        page.says(f"draws {four}", f"none of the {four}", f"all {four}", f"the other {others}")

        page = pages["Who gets the credit?"]
        gain = weight_change(*page.gives("fitness F of #"), True, usual)
        share = size * gain / (count - size)
        assert page.right == f"It gains {gain:g}, like the other {SPELT[size - 1]}"
        page.says(page.right, f"Rmax, is {usual.max_reward:g}", f"It loses {share:g}")
        page.says(f"the {others} rules", f"share {size} × {gain:g}, which is {share:g} each")

        page = pages["It learns to win"]
        [match] = page.play()
        first, rest, weights = rows(match)[:5], rows(match)[5:], match.engine.scripting.weights
        page.says(
            f"wins {wins(first)} of its first 5 duels, and {wins(rest)} of the next {len(rest)}"
        )
        page.says(f"only {SPELT[sum(each > 0.5 for each in weights.values())]} rules have any")
        heaviest = sorted(weights, key=weights.get, reverse=True)
        page.says("{}, {} and {} pull away. {} ends heaviest".format(*heaviest[:3], heaviest[0]))
        drawn = [each for each in rows(match) if heaviest[0] in each["script"]]
        assert fmean(heaviest[0] not in each["rule_seconds"] for each in drawn) > 1 / 3

        learning, page = page, pages["It learns to hold back"]
        [match] = page.play()
        assert (page.show.seed, page.show.player) == (learning.show.seed, learning.show.player)
        watched = rows(match)[page.show.skip_rounds :]
        page.says(f"after {page.show.skip_rounds} duels")
        page.says(f"wins {wins(watched)} of the next {len(watched)}")
        assert len(watched) == len(rest)
        page.says(f"plain learning won {wins(rest)}")
        assert any(each.explanation.detail["arena"]["culled"] for each in match.history.rounds)

        page = pages["No script is good enough"]
        culling, ours = map(rows, page.play())
        assert not wins(culling) and abs(wins(ours) / len(ours) - 0.5) <= 0.1
        page.says(f"none of its first {len(culling)} duels", f"{wins(ours[:5])} of the first 5")
        page.says(f"then {wins(ours[5:])} of {len(ours[5:])}")


def test_garcias_lesson_is_true():
    with pages_of("garcia") as pages:
        usual, cells = EvolutionParameters(), 5
        pages["summary"].says(f"{SPELT[POPULATION]} chromosomes")
        pages["One dial is not enough"].says(f"{SPELT[len(Chromosome._fields)]} genes")
        page = pages["One generation"]
        page.says(f"{SPELT[POPULATION]} chromosomes", f"{SPELT[POPULATION - 1]} mutants")

        page, [hand] = pages["What will evolve?"], STAGES["profile1"]
        page.says(f"profile 1 crosses {SPELT[round(hand.v_x * cells)]} holes a second")
        page.says(f"{SPELT[round(1 / (hand.v_y * cells))]} seconds for one hole")
        page.says(f"earns {usual.k_d:g} for each unit", f"costs {usual.k_e:g}", "costs twice")
        assert usual.k_e == 2 * usual.k_d

        page = pages["It finds the strong direction"]
        [match] = page.play()
        tables = [each.explanation.detail.get("previous") for each in match.history.rounds]
        elites = [each["genes"][each["elite"]] for each in tables if each]
        [(dx, dy)] = {(dx, dy) for _, dx, dy in elites}
        assert all(later[0] <= earlier[0] for earlier, later in pairwise(elites))
        page.says(f"dx at its greatest, {dx:g}, and dy at {dy:g}")
        page.says(f"dx stays at {dx:g} and dy at {dy:g}, while t falls to {elites[-1][0]:g}")

        page, [hand] = pages["And for a very slow hand?"], STAGES["profile3"]
        needed_s = 0.5 / (hand.v_x * cells)
        page.says("Profile 3", f"over {SPELT[int(needed_s)]} seconds", f"full {usual.k_t:g} points")
        lost, earned = page.gives("gives up over # point of haste, and one hole earns under #")
        assert usual.k_t * (needed_s - usual.t_min_s) / (usual.t_max_s - usual.t_min_s) > lost
        assert earned - 0.1 < usual.k_d / math.hypot(cells, cells) < earned

        page = pages["Hits without moving"]
        theirs, ours = map(rows, page.play())
        under = [
            sum([round(x) for x in each["start"]] == each["target"] for each in moles)
            for moles in (theirs, ours)
        ]
        assert under[1] == 0
        hits = [f"{sum(x['hit'] for x in moles)} hits in {len(moles)}" for moles in (theirs, ours)]
        page.says(f"after {page.show.skip_rounds} moles", f"and {hits[1]}")
        page.says(f"has {hits[0]}, but {under[0]} of those")

        page = pages["An average can hide a weak side"]
        [match] = page.play()
        shown = rows(match)[-MOST_PLOTTED:]
        left = [each["hit"] for each in by_direction(shown)["left"]]
        page.says(f"{SPELT[round(BODIES['weak-sided'].left_slowness)]} times slower")
        assert abs(fmean(each["hit"] for each in shown) - match.setup.target) < 0.03
        assert fmean(left) < 0.5 < left.count(False) / sum(not each["hit"] for each in shown)
        page.says(f"near {match.setup.target:.0%}", "fewer than half")
