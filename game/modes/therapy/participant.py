"""What a participant keeps from one session to the next."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from game.core.documents import Document
from game.core.settings import merge, nest, resolve
from game.core.yaml_tree import Tree
from game.modes.therapy.calibration import to_train
from game.modes.therapy.programme import (
    FIRST_VISIT,
    MOST_WEEKLY,
    TRAINING_ONLY,
    Programme,
    load_programme,
)
from game.modes.therapy.stored_calibrations import Calibrated, Reach, latest_calibration
from game.mole.settings import MoleSettings
from game.store.lists import enrol
from game.store.profiles import Profile

PREFERENCE = "therapy"


class Participant(Document):
    hand: Literal["right", "left"] = "right"
    """The hand that plays. Calibration, learnt pace and progress are kept apart for each."""
    affected: Literal["not_given", "right", "left"] = Field("not_given", title="Affected hand")
    """The report leads with this hand, and shows the other's latest assessment beside it."""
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
    """A shipped programme's name, or the path of a file."""
    minutes: float | None = None
    """Training time in place of the programme's; and likewise the next two."""
    rest_s: float | None = None
    hit_rate: float | None = None
    home_programme: str | None = None
    """The programme to send home, if it is not the one above."""
    weekly_sessions: int = Field(5, ge=1, le=MOST_WEEKLY, title="Sessions a week")
    """The goal that the participant sees at home, and that the report counts against."""
    sent_programme: Programme | None = None
    """At home, the programme itself, since the clinic's files are not there."""

    @model_validator(mode="after")
    def _has_a_centre(self) -> Self:
        if self.mole.grid % 2 == 0:
            raise ValueError("sessions start from a centre hole, so mole.grid must be odd")
        return self

    def chosen_programme(self) -> Programme:
        programme = self.playable(self.sent_programme or load_programme(self.programme))
        return programme.adjusted(self.minutes, self.rest_s, self.hit_rate)

    def playable(self, programme: Programme) -> Programme:
        return programme.without_reaching() if self.mole.selection == "switch" else programme

    def programme_for_home(self) -> Programme:
        if self.home_programme or self.programme == FIRST_VISIT:
            return self.playable(load_programme(self.home_programme or TRAINING_ONLY))
        return self.chosen_programme()

    def calibration(self, profile: Profile) -> Calibrated | None:
        """The latest of this hand, on this device and grid."""
        return latest_calibration(profile, self.hand, self.device, self.mole.grid)

    def comfortable_reach(self, profile: Profile) -> Reach | None:
        """How far training may go each way."""
        calibrated = self.mole.selection != "switch" and self.calibration(profile)
        return to_train(calibrated, self.mole) if calibrated else None


def load_participant(
    profile: Profile, beneath: Sequence[Tree] = (), above: Sequence[Tree] = ()
) -> Participant:
    """A profile's own set-up. The arcade's options, which everyone shares, are no part of it."""
    own = Tree(f"the set-up of {profile.name}", profile.preferences().get(PREFERENCE, {}))
    return resolve(Participant, [*beneath, own, *above])


def change_participant(profile: Profile, key: str, value: Any) -> Participant:
    """Check and keep one value, at a dotted key."""
    change = nest(key, value)
    participant = load_participant(profile, above=[Tree("set-up", change)])
    with profile.database.transaction():
        enrol(profile)
        profile.prefer(PREFERENCE, merge(profile.preferences().get(PREFERENCE, {}), change))
    return participant
