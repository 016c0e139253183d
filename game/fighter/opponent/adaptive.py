"""The default opponent: reflexes, instinct and tree search, mixed by a strength from 0 to 1.

Strength changes only decisions; ``strength.py`` lists how. At each choice it first answers whatever
it has seen or felt. Failing that it takes its search's best move, or else acts on instinct.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from ddalib.mcts import Branch, most_visited
from game.core.match.dial import extended
from game.core.match.rounds import Outcome
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import FIRST_MOVE
from game.fighter.level import TICKS_PER_SECOND, action_title
from game.fighter.opponent import playout, scores
from game.fighter.opponent.attacks import Standoff, attacks_of
from game.fighter.opponent.instinct import Instinct
from game.fighter.opponent.patterns import Patterns
from game.fighter.opponent.planner import FighterContext, Planner
from game.fighter.opponent.reflexes import Answer, Reflexes
from game.fighter.opponent.showpiece import Showpiece
from game.fighter.opponent.strength import EMBER, Abilities, abilities_of
from game.fighter.rules import array_fields
from game.fighter.rules.move_table import table_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import Body, body, tracks
from game.fighter.snapshot import Command

# These are all judgements.
GLANCE_SHARE = 0.2  # of a whole search is enough to show which moves are plainly bad
PLAINLY_BAD_SHARE = 0.2
PRESSED_TICKS = 45  # for this long after a blow reaches it, defence comes before being busy
ESCAPE_AT_TICKS_LEFT = 4  # of a grab
# In HP: what a point of energy is worth, and what a unit of distance from the player costs.
ENERGY_WORTH, DISTANCE_COST = 0.15, 0.02
LONGEST_WHY = 160  # characters


class Adaptive(Planner):
    """The opponent under ``adaptive``, ``fixed``, and any engine from a file.

    ``fixed`` carries nothing from one round to the next.
    """

    guesses = 12

    def __init__(self, context: FighterContext) -> None:
        self._dial, self._learns = context.dial, context.name != "fixed"
        play = context.rival.play if context.rival else EMBER
        self._abilities_at = abilities_of(play)
        super().__init__(context, scores.health_and_position, data_size=2)
        self.evaluator.data[scores.PER_ENERGY] = ENERGY_WORTH
        self.evaluator.data[scores.PER_DISTANCE] = DISTANCE_COST
        self._attacks = attacks_of(self.level)
        self._throws = [row for row, each in self._attacks.items() if each.move.height == "throw"]
        self._patterns = Patterns(self.level)
        self._reflexes = Reflexes(self.level, self._patterns, self.chance)
        self._showpiece = Showpiece(self.level, play, self.chance)
        self._instinct = Instinct(self.level, play, self.chance)
        self._branches: Sequence[Branch] = ()
        self._learnt_until = self._late_ticks = 0
        self._yielding = {
            row for row, move in enumerate(self.level.moves, FIRST_MOVE) if move.yields
        }
        self._waiting = False
        self._attacks_begun, self._exchange, self._pattern = 0, (0, 0), ""

    @property
    def strength(self) -> float:
        return self._dial.strength

    @property
    def abilities(self) -> Abilities:
        return self._abilities_at(round(self.strength, 3))

    @property
    def delay_ticks(self) -> int:
        return max(0, super().delay_ticks + self._late_ticks)

    @property
    def _table_fields(self) -> Any:
        """A view of the table. It is not kept, since a copy of it would be a view of nothing."""
        return table_fields(self.table)

    def start_round(self, rules: FighterRules) -> None:
        super().start_round(rules)
        self._learnt_until = 0
        self._waiting, self._late_ticks = False, round(self.abilities.late_ticks)
        self._instinct.start_round()
        self._showpiece.start_round()
        self._exchange, self._pattern = (0, 0), ""
        if not self._learns:
            self._table_fields["seen"] = 0
            self._patterns.forget()
        self.explanation = self._dial.explanation

    def command(self, rules: FighterRules) -> Command:
        if rules.is_held(OPPONENT) and rules.freeze == ESCAPE_AT_TICKS_LEFT:
            escapes = self._reflexes.escapes(self.abilities)
            command = self._throws[0] if escapes else array_fields.NOTHING
            self._sent[rules.now] = command
            return command
        if self._waiting and not rules.is_ready(OPPONENT):
            return self._interrupt(rules)
        return super().command(rules)

    def decide(self, rules: FighterRules) -> Command:
        me = body(rules.state, OPPONENT)
        self._late_ticks = round(self.abilities.late_ticks)
        if me.intent and self._sees_a_tell_begin(rules):
            self._instinct.give_up_winding()
        command = self._instinct.wind_up(rules.now, me)
        if command is None:
            self._watch(rules)
            self._branches = ()
            command, how = self._choose(rules, me)
            self._explain(rules, abs(command), how)
        return self._begin(rules, command)

    def conclude(self, branches: Sequence[Branch]) -> tuple[int, str]:
        action, why = super().conclude(branches)
        share = f"{1 - self.abilities.focus:.0%}"
        return action, f"{why}. At this strength, it leaves {share} of free choices to instinct"

    def finish_round(self, rules: FighterRules, outcome: Outcome) -> Mapping[str, Any]:
        self.explanation = self._dial.explanation
        return {}

    def save(self) -> dict[str, Any]:
        """The names of the moves remembered in each context."""
        if not self._learns:
            return {}
        names, fields = self.level.names, self._table_fields
        remembered = zip(fields["habits"].tolist(), fields["seen"].tolist(), strict=True)
        return {"habits": [[names[row] for row in rows[:seen]] for rows, seen in remembered]}

    def load(self, state: Mapping[str, Any]) -> None:
        row_of = {move.name: row for row, move in self.level.moves_of(PLAYER).items()}
        for context, names in enumerate(state.get("habits", ())[: array_fields.CONTEXTS]):
            rows = [row_of[name] for name in names if name in row_of][: array_fields.HABIT_MEMORY]
            self._table_fields["habits"][context, : len(rows)] = rows
            self._table_fields["seen"][context] = len(rows)

    def _begin(self, rules: FighterRules, command: Command) -> Command:
        self._waiting = command in self._yielding
        if attack := self._attacks.get(command):
            self._attacks_begun += 1
            self._instinct.note_attack(rules.now, attack.move.ticks, self.abilities)
        return command

    def _sees_a_tell_begin(self, rules: FighterRules) -> bool:
        seen = body(rules.log[self.seen_tick(rules)], PLAYER)
        move = self.level.move_at(seen.move)
        is_a_tell = move and (move.is_super or move.armour) and seen.age == 1
        return bool(is_a_tell) and self.chance.random() < self.abilities.reading

    def _interrupt(self, rules: FighterRules) -> Command:
        """Cut short a step or a guard, on seeing a blow begin."""
        seen = body(rules.log[self.seen_tick(rules)], PLAYER)
        if seen.age != 1 or seen.move not in self._attacks:
            return array_fields.NOTHING
        me = body(rules.state, OPPONENT)
        if me.move not in self._yielding:
            return array_fields.NOTHING
        standoff = self._size_up(rules, me)
        answer = self._reflexes.heed_a_tell(standoff) or self._reflexes.answer(standoff)
        if not answer:
            return array_fields.NOTHING
        self._branches = ()
        self._explain(rules, *answer)
        self._sent[rules.now] = answer.row
        return self._begin(rules, answer.row)

    def _size_up(self, rules: FighterRules, me: Body) -> Standoff:
        self._table_fields["trust"] = 0  # so that the guess has the player begin nothing new
        foe = body(self.guess(rules, 1)[0], PLAYER)
        self._table_fields["trust"] = max(1, round(array_fields.FULL_TRUST * self.strength))
        allowed = self._attacks.keys() - self._showpiece.too_dear(me.energy)
        able = [self._attacks[row] for row in rules.options(OPPONENT) if row in allowed]
        return Standoff(able, me, foe, self.abilities)

    def _watch(self, rules: FighterRules) -> None:
        """Take in what the player has been seen to do since the last choice."""
        seen = self.seen_tick(rules)
        if seen > self._learnt_until:
            playout.learn_habits(rules.log, self._learnt_until, seen, self.table)
            self._patterns.note(*tracks(rules.log[self._learnt_until : seen + 1]))
            self._learnt_until = seen

    def _choose(self, rules: FighterRules, me: Body) -> Answer:
        standoff, abilities, reflexes = self._size_up(rules, me), self.abilities, self._reflexes
        if not me.left and (answer := reflexes.heed_a_tell(standoff)):
            return answer
        if answer := self._showpiece.answer(rules.now, standoff):
            return answer
        self._look_for_a_pattern(me)
        if self._pattern:
            self._table_fields["trust"] = array_fields.FULL_TRUST
            return self._best_move(rules, standoff, f"{self._pattern}, so")
        if me.left:
            return reflexes.chain(standoff) or Answer(array_fields.NOTHING, "On instinct")
        if answer := reflexes.answer(standoff):
            return answer
        pressed = 0 <= me.struck_at - rules.ticks_left < PRESSED_TICKS
        if pressed or not self._instinct.is_overdue(rules.now):
            if answer := reflexes.brace(standoff):
                return answer
            if self.chance.random() < abilities.focus:
                return self._best_move(rules, standoff, "My best move")
        command = self._instinct.choose(rules.now, standoff, lambda: self._glance(rules))
        return Answer(command, "I wind up" if command < 0 else "On instinct")

    def _look_for_a_pattern(self, me: Body) -> None:
        """Once in each exchange of blows, decide whether to play against a pattern."""
        exchange = (self._attacks_begun, me.hp)
        if exchange != self._exchange and not me.left:
            sureness, pattern = self._patterns.clearest()
            reads = self.chance.random() < sureness * self.abilities.reading
            self._exchange, self._pattern = exchange, pattern if reads else ""

    def _best_move(self, rules: FighterRules, standoff: Standoff, why: str) -> Answer:
        """The search's choice. To it a swing at the air is just a wait, so those are left out."""
        self._branches = self.think(rules)
        futile = {each.row for each in standoff.attacks if standoff.is_futile(each)}
        unwanted = futile | self._showpiece.too_dear(standoff.me.energy)
        sensible = [branch for branch in self._branches if branch.action not in unwanted]
        return Answer(most_visited(sensible or self._branches, self.chance).action, why)

    def _glance(self, rules: FighterRules) -> set[int]:
        """The rows that a short search does not show to be plainly bad."""
        size = max(len(self.level.names), self.settings.search.iterations * GLANCE_SHARE)
        self._branches = self.think(rules, round(size))
        ranked = sorted(self._branches, key=lambda branch: branch.score)
        return {branch.action for branch in ranked[int(len(ranked) * PLAINLY_BAD_SHARE) :]}

    def _explain(self, rules: FighterRules, row: int, how: str) -> None:
        steering, abilities = self._dial.explanation, self.abilities
        why = f"{steering.why}\n{how}: {action_title(self.level, row)}."
        chosen = next((branch for branch in self._branches if branch.action == row), None)
        search = self.detail(self._branches, chosen) if chosen else {}
        self.explanation = extended(
            steering,
            why if len(why) <= LONGEST_WHY else steering.why,
            observed={"lead": rules.lead, **steering.observed},
            changed={
                "strength": self.strength,
                "reaction_s": self.delay_ticks / TICKS_PER_SECOND,
                "best_move_share": abilities.focus,
                "habit_trust": self.strength,
                "wind_up_s": abilities.wind_up_ticks / TICKS_PER_SECOND,
                "guard_share": min(1.0, abilities.guarding),
            },
            detail={**search, "habit": self._patterns.habit()},
        )
