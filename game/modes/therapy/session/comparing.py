"""Knowing before an assessment whether it could be compared with the earlier ones."""

from typing import NamedTuple

from game.modes.therapy.measures.assessment import assessments_in
from game.modes.therapy.measures.conditions import Conditions, differences, named_conditions
from game.modes.therapy.measures.series import REHEARSALS
from game.modes.therapy.records.corrections import LEFT_OUT
from game.modes.therapy.records.participant import POINTING, Participant
from game.modes.therapy.records.sessions import COMPLETED, TIME_LIMIT, all_sessions, place_of
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.setup.programme import ASSESSMENT
from game.mole.rules.limits import Limits
from game.store.lists import CLINIC
from game.store.profiles import Profile


class Restart(NamedTuple):
    """What has changed, in words, and the size that a cell had on screen before."""

    changes: list[str]
    cell_px: float


def is_past_first_visit(profile: Profile, person: Participant) -> bool:
    """Whether this hand and device have finished a session in the clinic, or the rehearsals."""
    series = (person.hand, person.device, CLINIC)
    records = [
        each
        for each in all_sessions(profile)
        if (each.hand, each.device, each.place) == series and each.mark != LEFT_OUT
    ]
    if any(each.status in (COMPLETED, TIME_LIMIT) and each.tally().attempts for each in records):
        return True
    made = (each for record in records for each in assessments_in(record, record.trials()))
    return sum(not each.problem for each in made) >= REHEARSALS


def restart_by(profile: Profile, plan: Plan, cell_px: float) -> Restart | None:
    """What has changed, if a session's assessment would be unlike every one that counts."""
    kinds = [block.kind for block in plan.programme.blocks]
    if ASSESSMENT not in kinds:
        return None
    planned = _planned(plan, kinds.index(ASSESSMENT), cell_px)
    series = (plan.participant.hand, plan.device, place_of(profile))
    earlier: list[Conditions] = []
    skipped = REHEARSALS
    for record in all_sessions(profile):
        if (record.hand, record.device, record.place) == series and record.mark != LEFT_OUT:
            if record.new_baseline:
                earlier, skipped = [], 0
            made = assessments_in(record, record.trials())
            earlier += [each.conditions for each in made if not each.problem]
    changes = [differences(each, planned, only_grave=True) for each in earlier[skipped:]]
    return Restart(changes[-1], earlier[-1].cell_px) if changes and all(changes) else None


def _planned(plan: Plan, index: int, cell_px: float) -> Conditions:
    person, setup = plan.participant, plan.setup(index)
    targets = [each for each in setup.level.script if not each.home]
    deadline_s = Limits(setup.level, setup.settings).deadline_s(targets[0].deadline_s)
    settings, steered = person.mole.model_dump(mode="json"), person.device not in POINTING
    named = named_conditions(settings, plan.stored(), index + 1, deadline_s, steered)
    return Conditions(named, frozenset((each.x, each.y) for each in targets), cell_px)
