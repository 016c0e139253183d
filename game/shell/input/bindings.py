"""Which inputs each action has, once the ``controls`` setting is laid over the defaults."""

import sys
from collections.abc import Mapping, Sequence

from game.core.config.access import Switch, switch_of
from game.core.config.actions import SHORTCUTS, Action, ActionSet
from game.core.errors import UserError
from game.core.plugins.game_entry import Game
from game.shell.input import sources
from game.shell.input.sources import CLICK, canonical, is_on_a_pad

# The ``controls`` setting: inputs by set and action, where None stands for the default.
Rebound = Mapping[str, Mapping[str, Sequence[str] | None]]
Bound = dict[str, tuple[str, ...]]


def bindings(actions: ActionSet, controls: Rebound) -> Bound:
    """Each action with its inputs, less any that the user has since given to a shortcut."""
    bound = {action.name: _given(actions, action, controls) for action in actions.actions}
    if actions is SHORTCUTS:
        return bound
    moved = {
        source
        for shortcut in SHORTCUTS.actions
        for source in _given(SHORTCUTS, shortcut, controls)
        if source not in shortcut.inputs
    }
    return {name: tuple(s for s in inputs if s not in moved) for name, inputs in bound.items()}


def play_bindings(game: Game, settings: object, controls: Rebound) -> Bound:
    """A game's bindings for someone with these, its own, settings, which may name their switch."""
    bound, switch = bindings(game.controls, controls), switch_of(settings)
    if not (switch and switch.own):
        return bound
    keys = switch_inputs(switch, controls)
    others = {name: tuple(s for s in inputs if s not in keys) for name, inputs in bound.items()}
    return others | {switch.action: keys}


def switch_inputs(switch: Switch, controls: Rebound) -> tuple[str, ...]:
    """Whatever counts as a press of someone's switch, in play and in menus alike."""
    own = [canonical(switch.own)] if switch.own else []
    return tuple(dict.fromkeys([*own, *bindings(switch.actions, controls)[switch.action]]))


def check_controls(controls: Rebound, sets: Mapping[str, ActionSet]) -> None:
    """Raise unless every set, action and input that the setting names can be used."""
    for name, given in controls.items():
        if name not in sets:
            allowed = ", ".join(sets)
            raise UserError(f"The setting controls.{name} names no game. Allowed: {allowed}.")
        known = {action.name: action for action in sets[name].actions}
        for action, inputs in given.items():
            key = f"controls.{name}.{action}"
            if action not in known:
                raise UserError(f"The setting {key} names no action. Allowed: {', '.join(known)}.")
            for source in inputs or ():
                if canonical(source) not in sources.KNOWN:
                    raise UserError(
                        f"The setting {key} has '{source}'. Allowed: inputs such as key:a, "
                        "key:space, mouse:left and pad:x."
                    )
                if reason := _refusal(sets[name], known[action], canonical(source), controls):
                    raise UserError(f"The setting {key} has '{source}'. {reason}")


def rebinding(
    actions: ActionSet, name: str, source: str, controls: Rebound
) -> dict[str, list[str]]:
    """The changes that give ``source`` to an action, in place of its others on such a device.

    If another action of the set has it, the two swap.
    """
    action = next(each for each in actions.actions if each.name == name)
    if actions is not SHORTCUTS and source not in action.inputs:
        check_not_a_shortcut(source, controls)
    if reason := _refusal(actions, action, source, controls):
        raise UserError(reason)
    bound = bindings(actions, controls)
    replaced = [each for each in bound[name] if is_on_a_pad(each) == is_on_a_pad(source)]
    freed = [each for each in replaced if each != source][:1]
    changes = {name: [source, *(each for each in bound[name] if each not in replaced)]}
    for other, inputs in bound.items():
        if other != name and source in inputs and source not in replaced:
            changes[other] = [*freed, *(each for each in inputs if each != source)]
    return changes


def check_change(
    actions: ActionSet,
    changes: Mapping[str, Sequence[str] | None],
    controls: Rebound,
    sets: Mapping[str, ActionSet],
) -> None:
    """Refuse changes to one set that would clash with another, or leave an action there unbound."""
    after = {**controls, actions.name: {**controls.get(actions.name, {}), **changes}}
    for other in sets.values():
        _check_no_clash(other, after)
        if other is not actions and other.follows != actions.name:
            _check_nothing_is_left_unbound(other, controls, after)
    if actions.beside:
        gained = _inputs_of(actions, after) - _inputs_of(actions, controls)
        for name, inputs in bindings(sets[actions.beside], after).items():
            if shared := sorted(gained.intersection(inputs)):
                raise _in_use(shared[0], sets[actions.beside], name, "is")


def check_not_a_shortcut(source: str, controls: Rebound) -> None:
    for name, inputs in bindings(SHORTCUTS, controls).items():
        if source in inputs:
            raise _in_use(source, SHORTCUTS, name, "is")


def _check_no_clash(actions: ActionSet, controls: Rebound) -> None:
    for action in actions.actions:
        for source in controls.get(actions.name, {}).get(action.name) or ():
            if _refusal(actions, action, canonical(source), controls):
                raise _in_use(source, actions, action.name, "would also be")


def _check_nothing_is_left_unbound(actions: ActionSet, before: Rebound, after: Rebound) -> None:
    """Raise if an action would lose its last key, or its last button on a pad."""
    now = bindings(actions, after)
    for name, inputs in bindings(actions, before).items():
        devices_left = {is_on_a_pad(source) for source in now[name]}
        for source in inputs:
            if is_on_a_pad(source) not in devices_left:
                raise _in_use(source, actions, name, "is the only one for")


def _inputs_of(actions: ActionSet, controls: Rebound) -> set[str]:
    return {source for inputs in bindings(actions, controls).values() for source in inputs}


def _in_use(source: str, actions: ActionSet, action: str, verb: str) -> UserError:
    return UserError(
        f"{sources.full_label(canonical(source))} {verb} “{actions.label(action)}”, in the "
        f"controls of {actions.title}. Change that first, or choose another."
    )


def _refusal(actions: ActionSet, action: Action, source: str, controls: Rebound) -> str:
    """Why an action can never have this input, as things are; or nothing."""
    if source == CLICK and not actions.takes_clicks:
        return "The left mouse button is kept for pointing at things."
    if actions is not SHORTCUTS and source not in action.inputs:
        for shortcut in SHORTCUTS.actions:
            if source in shortcut.inputs and source in _given(SHORTCUTS, shortcut, controls):
                return f"That is the shortcut for {shortcut.label}. Rebind the shortcut first."
    return ""


def _given(actions: ActionSet, action: Action, controls: Rebound) -> tuple[str, ...]:
    """An action's inputs as the user has set them, or else its defaults."""
    for name in (actions.name, actions.follows):
        if (inputs := controls.get(name, {}).get(action.name)) is not None:
            return tuple(map(canonical, inputs))
    spare = action.on_a_mac if sys.platform == "darwin" else ""
    if spare and spare not in _chosen_inputs(controls):
        return (spare, *action.inputs)
    return tuple(map(canonical, action.inputs))


def _chosen_inputs(controls: Rebound) -> set[str]:
    every = (inputs or () for given in controls.values() for inputs in given.values())
    return {canonical(source) for inputs in every for source in inputs}
