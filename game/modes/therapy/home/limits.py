"""What holds on a participant's own computer: a daily limit, pain, and limits in every game."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from ddalib.targets import HALF_CELL
from game.core.config.access import WAYS
from game.core.config.settings import Settings, changed
from game.core.errors import UserError
from game.core.plugins.game_entry import Game
from game.modes.therapy.measures import pain
from game.modes.therapy.phrases import counted
from game.modes.therapy.records.participant import Participant, load_participant
from game.modes.therapy.records.sessions import COMPLETED, all_sessions, reported_sessions
from game.modes.therapy.setup.reach import gains_of
from game.mole.entry import GAME
from game.mole.settings import NO_LIMIT, LimitSettings, MoleSettings
from game.store.lists import is_at_home
from game.store.prescriptions import prescriptions
from game.store.profiles import Profile

LEAST_MINUTES = 1.0  # a session that is stopped sooner was a false start. A judgement
WAY_OF_PLAYING = {"selection", "dwell_s", "scan_s", "hands_free_menus", "device"}
ASK_FIRST = "Talk to your therapist before you practise again."
SAY_WHO = "Someone who practises here needs a rest. Choose Therapy, and say who is playing."
PLAYED = "games_at_home"  # a preference: the seconds played on one day
COUNT_EVERY_S = 5.0  # of play, between writes of that


def enough_for_today(profile: Profile, today: date) -> str:
    """Why no more may be played at home today, or nothing if more may."""
    if not is_at_home(profile):
        return ""
    todays = [each for each in all_sessions(profile) if each.day == today and not each.simulated]
    done = sum(each.tally().minutes >= LEAST_MINUTES or each.status == COMPLETED for each in todays)
    if done < load_participant(profile).most_a_day:
        return ""
    return (
        f"You have done {counted(done, 'session')} today, and that is enough. Rest until tomorrow."
    )


def pain_warning(profile: Profile) -> str:
    """What they are told of pain rated here, or in the clinic until they have rated one since."""
    if words := _own_pain(profile):
        return words
    person, records = load_participant(profile), reported_sessions(profile)
    in_use = [each.issued for each in prescriptions(profile)[-1:]]
    rated_since = any(each.prescription in in_use and each.pain is not None for each in records)
    if person.sent_pain and not rated_since:
        return f"{person.sent_pain} Your therapist knows. Go gently, and stop if it hurts."
    return ""


def any_pain(profile: Profile) -> str:
    """What a command says of pain: at home the participant's warning, or else the therapist's."""
    at_home = pain_warning(profile) if is_at_home(profile) else ""
    return at_home or pain.unresolved_words(profile)


def no_looser(wanted: MoleSettings, allowed: MoleSettings) -> MoleSettings:
    """The ``wanted`` settings, held to the board, assistance and limits of ``allowed``."""
    own, theirs = wanted.limits, allowed.limits
    shortest_s = max(own.shortest_s, theirs.shortest_s)
    limits = LimitSettings(
        **{way: min(getattr(own, way), getattr(theirs, way)) for way in WAYS},
        shortest_s=shortest_s,
        longest_s=max(shortest_s, min(own.longest_s, theirs.longest_s)),
        gap_s=max(own.gap_s, theirs.gap_s),
    )
    held = {"grid": allowed.grid, "board": "open", "assist": allowed.assist, "limits": limits}
    return wanted.model_copy(update=held)


@dataclass
class HomeLimits:
    """The arcade's ``Restriction`` for whoever may be playing. With several, all of theirs hold."""

    profiles: Sequence[Profile]
    _unsaved_s: float = 0.0

    def hold(self, settings: Settings) -> Settings:
        mole: MoleSettings = getattr(settings, GAME.name)
        for index, own in enumerate(self._set_ups()):
            if index:
                own = own.on_open_board(mole.grid)
            if own.selection != "click":
                mole = mole.model_copy(update={name: getattr(own, name) for name in WAY_OF_PLAYING})
            if own.own_switch:
                mole = mole.model_copy(update={"own_switch": own.own_switch})
            mole = no_looser(mole, own)
        return changed(settings, GAME.name, mole.model_dump())

    def refusal(self, game: Game, other_way: bool) -> str:
        set_ups, free = self._set_ups(), LimitSettings()
        if game.name == GAME.name:
            paced = any(
                own.limits.shortest_s > free.shortest_s or own.limits.gap_s > free.gap_s
                for own in set_ups
            )
            if other_way and paced:
                return "Your therapist has set a limit on pace, and this game cannot keep to it."
            return self._reason_to_rest()
        points = any(key.startswith("mouse:") for action in game.actions for key in action.inputs)
        limited = any(own.limits.ranges(own.grid) or own.assist.axis != "both" for own in set_ups)
        if points and limited:
            return (
                f"{game.title} takes the mouse everywhere, so it cannot keep within the reach that "
                f"your therapist has set. {GAME.title} does. Anyone else can play it from their "
                "own account on this computer."
            )
        return ""

    def count_play(self, game: str, seconds: float) -> str:
        if game == GAME.name:
            self._unsaved_s += seconds
        if self._unsaved_s < COUNT_EVERY_S:
            return ""
        today = date.today()
        for profile in self.profiles:
            with suppress(UserError):  # a full disk is no reason to crash a game
                profile.prefer(PLAYED, {str(today): _played_s(profile, today) + self._unsaved_s})
        self._unsaved_s = 0.0
        return self._to_whoever([_enough_games(profile, today) for profile in self.profiles])

    def _reason_to_rest(self) -> str:
        today = date.today()
        reasons = [
            enough_for_today(each, today) or _enough_games(each, today) or _own_pain(each)
            for each in self.profiles
        ]
        return self._to_whoever(reasons)

    def _to_whoever(self, reasons: Sequence[str]) -> str:
        """The reason to show. One person's is not for the others to read."""
        return SAY_WHO if any(reasons) and len(reasons) > 1 else reasons[0]

    def _set_ups(self) -> list[MoleSettings]:
        return [_within_comfort(profile, load_participant(profile)) for profile in self.profiles]


def _played_s(profile: Profile, today: date) -> float:
    return float(profile.preferences().get(PLAYED, {}).get(str(today), 0))


def _enough_games(profile: Profile, today: date) -> str:
    """Why games are over for today, or nothing. They get as long as one session may take."""
    if _played_s(profile, today) < 60 * load_participant(profile).longest_minutes:
        return ""
    return f"That is as much {GAME.title} as your therapist allows in a day. Rest until tomorrow."


def _own_pain(profile: Profile) -> str:
    """Pain that they have had here, which their therapist may not know of."""
    flagged = pain.unresolved(reported_sessions(profile), load_participant(profile).hand)
    return f"{pain.told_to_them(flagged)} {ASK_FIRST}" if flagged else ""


def _within_comfort(profile: Profile, person: Participant) -> MoleSettings:
    """Their set-up, with comfortable reach as a further limit."""
    mole, reach = person.mole, person.comfortable_reach(profile)
    if reach is None:
        return mole
    cells = {}
    for way, gain in gains_of(mole).items():
        comfortable = max(1, getattr(reach, way) * gain + HALF_CELL)
        cells[way] = min(NO_LIMIT, getattr(mole.limits, way), comfortable)
    return mole.model_copy(update={"limits": mole.limits.model_copy(update=cells)})
