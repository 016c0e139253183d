"""What a participant keeps from one session to the next."""

import math
from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from game.core.config.access import WAYS, Access
from game.core.config.documents import Document
from game.core.config.settings import merge, nest, resolve
from game.core.config.yaml_tree import Tree
from game.core.files.paths import home
from game.modes.therapy.records.calibrations import add_calibration, latest_calibration
from game.modes.therapy.setup.programme import MOST_DAILY, MOST_WEEKLY, Programme
from game.modes.therapy.setup.programme_files import lasting_name, load_named
from game.modes.therapy.setup.reach import Calibrated, Reach, gains_of, to_train
from game.mole.settings import MoleSettings
from game.store.lists import enrol
from game.store.profiles import Profile
from game.store.programmes import NAMING

PREFERENCE = "therapy"
Hand = Literal["right", "left"]
HANDS: tuple[Hand, ...] = ("right", "left")
# What is each hand's own is stored under this key: two sections of ``mole``, and its most play.
BY_HAND, OF_A_HAND, MOST_PLAY = "hands", ("assist", "limits"), "longest_minutes"
WEEK_DAYS = 7
USUAL_DAILY = 2  # sessions at home; a judgement
POINTING = ("mouse", "touchpad", "touch_screen")  # devices whose place is a place on the screen


class Participant(Document):
    """A participant's set-up, with the assistance and limits of the ``hand`` that plays."""

    hand: Hand = "right"
    """The hand that plays. Each has its own assistance, limits, calibration and progress."""
    affected: Literal["not_given", "right", "left"] = Field("not_given", title="Affected hand")
    """Sessions and home practice use it unless you choose the other. It leads the report."""
    device: Literal["mouse", "touchpad", "touch_screen", "gamepad", "joystick", "keyboard"] = (
        "mouse"
    )
    """What the hand moves. Assessments made with different devices are not compared."""
    longest_minutes: float = Field(
        30, ge=1, le=120, title="Most play (minutes)", json_schema_extra={"step": 1}
    )
    """A session ends after this much play, whatever its programme. Rests do not count."""
    can_pause: bool = Field(True, title="Right click or B pauses")
    """Lets the playing hand pause a session. Turn it off if a grip presses these by accident."""
    mole: MoleSettings = MoleSettings()
    programme: str = "standard"
    """A shipped programme's name, or programmes/NAME.yaml in the data folder."""
    minutes: float | None = None
    """Training time in place of the programme's; and likewise the next two."""
    rest_s: float | None = None
    hit_rate: float | None = None
    home_programme: str | None = None
    """The programme to send home, if it is not the one above."""
    weekly_sessions: int = Field(5, ge=1, le=MOST_WEEKLY, title="Sessions a week")
    """The goal that the participant sees at home, and that the report counts against."""
    daily_sessions: int | None = Field(None, ge=1, le=MOST_DAILY)
    """The most sessions in one day at home. Unless it is set, two, or what the goal needs."""
    home_hand: Hand | None = None
    """The hand to practise with at home, if it is not the usual one."""
    sent_programme: Programme | None = None
    """At home, the programme itself, since the clinic's files are not there."""
    sent_pain: str = ""
    """At home, what the clinic knew of this hand's pain when it sent the programme."""
    clinic_sessions: int = Field(0, ge=0, le=10**6)
    """At home, the sessions done in the clinic, which count towards the garden."""

    @model_validator(mode="after")
    def _has_a_centre(self) -> Self:
        if self.mole.grid % 2 == 0:
            raise ValueError("sessions start from a centre hole, so mole.grid must be odd")
        return self

    @property
    def usual_hand(self) -> Hand:
        """The hand that was prescribed, or else the affected one, or else the last one chosen."""
        return self.hand if self.sent_programme or self.affected == "not_given" else self.affected

    @property
    def by_switch(self) -> bool:
        return self.mole.selection == "switch"

    @property
    def most_a_day(self) -> int:
        return self.daily_sessions or max(USUAL_DAILY, math.ceil(self.weekly_sessions / WEEK_DAYS))

    def chosen_programme(self) -> Programme:
        programme = self.playable(self.sent_programme or load_named(self.programme))
        return programme.adjusted(self.minutes, self.rest_s, self.hit_rate)

    def playable(self, programme: Programme) -> Programme:
        return programme.without_reaching() if self.by_switch else programme

    def calibration(self, profile: Profile) -> Calibrated | None:
        """The latest calibration of this hand, on this device and grid."""
        return latest_calibration(profile, self.hand, self.device, self.mole.grid)

    def comfortable_reach(self, profile: Profile) -> Reach | None:
        """How far training may go each way."""
        calibrated = None if self.by_switch else self.calibration(profile)
        return to_train(calibrated, self.mole) if calibrated else None

    def access(self, profile: Profile) -> Access:
        """How their own pages are worked, and where on the screen they can be."""
        mole, comfortable = self.mole, self.comfortable_reach(profile)
        edge, ranges = mole.grid // 2, mole.limits.ranges(mole.grid)
        shares = []
        for way, gain in gains_of(mole).items():
            cells = ranges.get(way, math.inf) / gain if gain else 0.0
            cells = min(cells, getattr(comfortable, way, math.inf))
            shares.append(1.0 if cells >= edge else cells / (mole.grid / 2))
        points = not self.by_switch and self.device in POINTING
        reach = tuple(shares) if points else (1.0,) * len(WAYS)
        return mole.access._replace(reach=reach, overlooked=mole.attention.side, switch=mole.switch)


def load_participant(
    profile: Profile,
    beneath: Sequence[Tree] = (),
    above: Sequence[Tree] = (),
    hand: str | None = None,
) -> Participant:
    """A profile's own set-up, for ``hand`` or else the one last chosen.

    The arcade's options, which everyone shares, are no part of it.
    """
    layers = stored_layers(profile.preferences(), f"the set-up of {profile.name}", hand)
    return resolve(Participant, [*beneath, *layers, *above])


def stored_layers(preferences: dict[str, Any], source: str, hand: str | None) -> list[Tree]:
    """A stored set-up as two layers: what both hands share, and what is one hand's own."""
    shared = dict(preferences.get(PREFERENCE, {}))
    hands = shared.pop(BY_HAND, {})
    hand = hand or shared.get("hand", HANDS[0])
    own: dict[str, Any] = {"hand": hand, "mole": dict(hands.get(hand, {}))}
    if MOST_PLAY in own["mole"]:
        own[MOST_PLAY] = own["mole"].pop(MOST_PLAY)
    return [Tree(source, shared), Tree(source, own)]


def change_participant(profile: Profile, key: str, value: Any) -> Participant:
    """Check and keep one value, at a dotted key. Assistance and limits are the present hand's."""
    if key in NAMING and value:
        value = lasting_name(value, profile.database.folder or home())
    change, before = nest(key, value), load_participant(profile)
    after = load_participant(profile, above=[Tree("set-up", change)])
    if key == "affected":
        change["hand"] = after.usual_hand
    if key == MOST_PLAY:
        change = {BY_HAND: {before.hand: change}}
    if mole := change.get("mole"):
        change["mole"] = {name: mole[name] for name in mole if name not in OF_A_HAND}
        change[BY_HAND] = {before.hand: {name: mole[name] for name in mole if name in OF_A_HAND}}
    if after.mole.grid != before.mole.grid:
        change = merge({BY_HAND: _regridded(profile, after.mole.grid)}, change)
    with profile.database.transaction():
        enrol(profile)
        profile.prefer(PREFERENCE, merge(profile.preferences().get(PREFERENCE, {}), change))
    return load_participant(profile)


def save_reach(profile: Profile, reach: Reach, left_out: Sequence[str]) -> None:
    """Keep the present hand's calibration. A direction that is left out becomes a hard limit."""
    person = load_participant(profile)
    with profile.database.transaction():
        add_calibration(profile, person.hand, person.device, person.mole.grid, reach, left_out)
        change_participant(profile, "mole.limits", dict.fromkeys(left_out, 0))


def _regridded(profile: Profile, grid: int) -> dict[str, Any]:
    """Each hand's limits on range, as holes of another board."""
    found: dict[str, Any] = {}
    for hand in HANDS:
        mole = load_participant(profile, hand=hand).mole
        found[hand] = {"limits": mole.on_open_board(grid).limits.model_dump(include=set(WAYS))}
    return found
