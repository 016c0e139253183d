"""The whack-a-mole's section of the settings."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from ddalib.evolution import EvolutionParameters
from ddalib.reach import ReachParameters
from game.core.config.access import CLICKING, WAYS, Access, Axes, Switch
from game.core.config.documents import Document
from game.core.config.tuning import tuning
from game.mole.actions import CONTROLS

# Each of these bounds is a judgement.
SMALLEST_GRID, LARGEST_GRID = 3, 9
MOST_AXES = 16
LEAST_SIDE_SHARE, MOST_SIDE_SHARE = 0.4, 0.8  # the least is what a side gets with no weighting
# Scan steps with nothing lit, to find the mole and for a switch to stop bouncing. A judgement.
LEAD_IN_STEPS = 0.5
NO_LIMIT = (LARGEST_GRID - 1) // 2  # cells from the centre to the edge of the largest grid


def _step(size: float) -> dict[str, Any]:
    """How far one press moves a setting's slider."""
    return {"step": size}


class DeviceSettings(Document):
    """How a stick or the keys move the mallet."""

    stick: Literal["velocity", "position"] = Field("velocity", title="Stick mode")
    """Velocity: the stick pushes the mallet along. Position: the mallet is where the stick is."""
    speed: float = Field(7, ge=1, le=20, title="Stick and key speed", json_schema_extra=_step(0.5))
    """Cells a second at full push, or with a key held."""
    x_axis: int = Field(0, ge=0, le=MOST_AXES, title="Joystick axis across")
    """The device's axis for left and right, counted from 1. With 0, the left stick is used."""
    y_axis: int = Field(0, ge=0, le=MOST_AXES, title="Joystick axis up and down")
    """The device's axis for up and down, counted from 1. With 0, the left stick is used."""
    invert_x: bool = Field(False, title="Swap left and right")
    """Reverse the stick's movement across."""
    invert_y: bool = Field(False, title="Swap up and down")
    """Reverse the stick's movement up and down."""

    @property
    def axes(self) -> Axes:
        return Axes(self.x_axis, self.y_axis, self.invert_x, self.invert_y)


class AssistSettings(Document):
    """Help for a weak or shaky hand."""

    gain_x: float = Field(1, ge=1, le=5, title="Gain across", json_schema_extra=_step(0.1))
    """How much a movement left or right of the centre is enlarged."""
    gain_y: float = Field(1, ge=1, le=5, title="Gain up and down", json_schema_extra=_step(0.1))
    """How much a movement above or below the centre is enlarged."""
    dead_zone: float = Field(0.15, ge=0, le=0.6, title="Dead zone", json_schema_extra=_step(0.05))
    """The share of a stick's travel that is ignored."""
    tremor_filter_s: float = Field(
        0, ge=0, le=0.5, title="Tremor filter (s)", json_schema_extra=_step(0.02)
    )
    """Smooths shaking out of the mallet, which lags by this long. 0.16 suits most tremor."""
    debounce_s: float = Field(
        0, ge=0, le=2, title="Click debounce (s)", json_schema_extra=_step(0.05)
    )
    """A press that comes this soon after another is ignored."""
    axis: Literal["both", "horizontal", "vertical"] = Field("both", title="Axes in play")
    """With one axis, the mallet and the moles keep to the middle row or column."""


class LimitSettings(Document):
    """Hard limits. The rules apply them to whatever an engine asks for."""

    left: float = Field(4, ge=0, le=4, title="Range left", json_schema_extra=_step(0.5))
    """No mole appears more than this many cells left of the centre."""
    right: float = Field(4, ge=0, le=4, title="Range right", json_schema_extra=_step(0.5))
    """No mole appears more than this many cells right of the centre."""
    up: float = Field(4, ge=0, le=4, title="Range up", json_schema_extra=_step(0.5))
    """No mole appears more than this many cells above the centre."""
    down: float = Field(4, ge=0, le=4, title="Range down", json_schema_extra=_step(0.5))
    """No mole appears more than this many cells below the centre."""
    shortest_s: float = Field(
        0.05, ge=0.05, le=10, title="Shortest time (s)", json_schema_extra=_step(0.25)
    )
    """Every mole stays up for at least this long."""
    longest_s: float = Field(20, ge=1, le=60, title="Longest time (s)", json_schema_extra=_step(1))
    """No mole stays up for longer than this."""
    gap_s: float = Field(
        0.5, ge=0.35, le=10, title="Rest between moles (s)", json_schema_extra=_step(0.25)
    )
    """The least time from one mole to the next. Up to half as much again is added at random."""

    @model_validator(mode="after")
    def _times_in_order(self) -> Self:
        if self.shortest_s > self.longest_s:
            raise ValueError("the shortest time cannot be more than the longest")
        return self

    def ranges(self, grid: int) -> dict[str, float]:
        """The limits on range that rule out any hole of this grid."""
        return {way: getattr(self, way) for way in WAYS if getattr(self, way) < (grid - 1) / 2}

    def regridded(self, grid: int, new_grid: int) -> Self:
        """The same limits for holes of another size, so that they lie no farther on screen."""
        scaled = {
            way: round(cells * new_grid / grid, 4) for way, cells in self.ranges(grid).items()
        }
        return self.model_copy(update=dict.fromkeys(WAYS, NO_LIMIT) | scaled)


class AttentionSettings(Document):
    """For someone who overlooks one side. None of it applies to a scripted board."""

    side: Literal["none", "left", "right"] = Field("none", title="Side to train")
    """The side of the board that is overlooked. It gets the share below, and the cues."""
    share: float = Field(
        0.55,
        ge=LEAST_SIDE_SHARE,
        le=MOST_SIDE_SHARE,
        title="Share on that side",
        json_schema_extra=_step(0.05),
    )
    """How many of the moles appear there. With no weighting, it would be about 0.4."""
    cues: bool = True
    """An unnoticed mole there glows, then arrows lead to it, then it calls. They fade in time."""
    decoys: float = Field(0, ge=0, le=1, title="Hedgehogs to leave", json_schema_extra=_step(0.1))
    """The share of moles that come with a hedgehog in another hole, which must be left alone."""


class ReachSettings(tuning(ReachParameters)): ...  # type: ignore[misc]


class EvolutionSettings(tuning(EvolutionParameters)): ...  # type: ignore[misc]


class StaircaseSettings(Document):
    step: float = Field(0.06, ge=0.01, le=0.3, title="Step")
    """Strength between the step up after a hit and the step down after a miss."""
    slowest_s: float = Field(8, ge=2, le=60, title="Time at strength 0 (s)")
    """Time on screen at strength 0, for staircase and fixed."""
    quickest_s: float = Field(0.25, ge=0.05, le=2, title="Time at strength 1 (s)")
    """Time on screen at strength 1, for staircase and fixed."""


class MoleSettings(Document):
    theme: Literal["garden", "pond", "high_contrast"] = "garden"
    """Garden is cheerful. Pond is calm: lilies open on still water. High contrast is plainest."""
    grid: int = Field(5, ge=SMALLEST_GRID, le=LARGEST_GRID, title="Grid size")
    """Holes along each side of the open board."""
    board: Literal["open", "diamond", "ring", "wide"] = "open"
    """The layout of the holes. Only the open board follows the grid size."""
    selection: Literal["click", "touch", "dwell", "switch"] = Field("click", title="Select by")
    """Click: press on the mole. Touch: just reach it. Dwell: rest on it. Switch: scan to it."""
    dwell_s: float = Field(0.8, ge=0.2, le=5, title="Dwell time (s)", json_schema_extra=_step(0.1))
    """How long to rest on a mole when selecting by dwell."""
    scan_s: float = Field(1.2, ge=0.3, le=5, title="Scan time (s)", json_schema_extra=_step(0.1))
    """With a switch, how long each row, hole or menu item stays lit. Moles wait to match."""
    hands_free_menus: bool = Field(True, title="Hands-free menus")
    """Unless selecting by click, menus too work by dwell or by the switch."""
    own_switch: str = Field("", pattern=r"^((key|mouse|pad):\w{1,24})?$")
    """One more input for Whack, such as key:1. In therapy, each participant has their own."""
    attention: AttentionSettings = AttentionSettings()
    device: DeviceSettings = DeviceSettings()
    assist: AssistSettings = AssistSettings()
    limits: LimitSettings = LimitSettings()
    adaptive: ReachSettings = ReachSettings()
    evolution: EvolutionSettings = EvolutionSettings()
    staircase: StaircaseSettings = StaircaseSettings()

    def on_open_board(self, grid: int) -> Self:
        """These settings on a plain board of that size, with the same part of it ruled out."""
        limits = self.limits.regridded(self.grid, grid)
        return self.model_copy(update={"grid": grid, "board": "open", "limits": limits})

    @property
    def switch(self) -> Switch:
        """The one switch. It waits out the debounce, so that whatever is lit can be chosen."""
        wait_s = max(LEAD_IN_STEPS * self.scan_s, self.assist.debounce_s)
        return Switch(CONTROLS, "whack", self.own_switch, wait_s)

    @property
    def access(self) -> Access:
        """How menus are worked."""
        if self.selection == "click" or not self.hands_free_menus:
            return CLICKING
        if self.selection == "switch":
            return Access("switch", self.scan_s, switch=self.switch)
        return Access(
            "dwell",
            self.dwell_s,
            (self.assist.gain_x, self.assist.gain_y),
            axes=self.device.axes,
            dead_zone=self.assist.dead_zone,
            steadying_s=self.assist.tremor_filter_s,
        )
