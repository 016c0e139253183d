"""The ``session`` command: a plan from its options, played in the window or by a program."""

import argparse
from contextlib import closing
from datetime import date

from game.cli import options as shared
from game.cli.output import print_json, warn
from game.cli.records import records
from game.cli.tables import print_table
from game.core.config.settings import assignment, merge
from game.core.config.yaml_tree import Tree
from game.core.errors import UserError
from game.core.files.csv_file import write_rows
from game.core.match.seeds import derive, new_seed
from game.core.match.setup import prepare
from game.core.plugins.names import engine_name
from game.modes.therapy.export.files import TRIALS
from game.modes.therapy.export.rows import sheets, trial_rows
from game.modes.therapy.home.limits import any_pain, enough_for_today, no_looser
from game.modes.therapy.measures.session_measures import measure_sessions
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.session.running import run_simulated
from game.modes.therapy.setup.programme import load_programme
from game.mole.entry import GAME
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.lists import THERAPY, is_at_home, latest_session
from game.store.profiles import Profile, create_profile, find_or_create_profile, find_profile
from game.store.saved_files import check_for, writing_for

SHOWN = ("session", "status", "reaches", "minutes", "training_hit_rate", "fatigue_trend")


def run_session(options: argparse.Namespace) -> None:
    if options.player is None and (options.json or options.csv):
        raise UserError("--json and --csv need --player. For a person's session, use export.")
    # The choices are checked first, so that a mistyped command makes no profile.
    prepare(GAME, engine=options.engine or "adaptive", player=options.player)
    with records(writer=True) as database, closing(Database(None)) as spare:
        known = find_profile(database, options.profile)
        stand_in = known or create_profile(spare, options.profile)
        check_for(stand_in, options.csv, TRIALS)
        plan = _plan(options, stand_in)
        warn(any_pain(stand_in))
        if plan.player:
            profile = known or create_profile(database, options.profile, list=THERAPY)
            try:
                _simulate(options, profile, plan)
            except UserError:  # such as a fault in the player's file
                if not known and not all_sessions(profile):
                    delete_profile(profile)
                raise
            return
    _open_window(options, plan)


def _plan(options: argparse.Namespace, profile: Profile) -> Plan:
    """The plan that the options ask for.

    Their own set-up overrides ``--settings``, and ``--set`` overrides both.
    At home, nothing loosens what the therapist has set.
    """
    settings = dict(shared.settings_from(options))
    above = []
    for tree in map(assignment, getattr(options, "set", [])):
        if section := merge({}, tree.value).get(GAME.name):
            above.append(Tree(tree.source, {GAME.name: section}))
    beneath = Tree("settings", {GAME.name: settings[GAME.name].model_dump()})
    usual = load_participant(profile)
    participant = load_participant(profile, [beneath], above, options.hand or usual.usual_hand)
    if is_at_home(profile):
        if participant.hand != usual.hand:
            raise UserError(f"{profile.name}'s practice is for the {usual.hand} hand.")
        if not options.player and (enough := enough_for_today(profile, date.today())):
            raise UserError(enough)
        mole = no_looser(participant.mole, usual.mole)
        participant = participant.model_copy(update={"mole": mole})
    if options.programme:
        programme = load_programme(options.programme)
    else:
        programme = participant.chosen_programme()
    seed = options.seed
    if seed is None:
        seed = derive(0, latest_session(profile) + 1) if options.player else new_seed()
    plan = Plan(
        participant,
        participant.playable(programme).adjusted(options.minutes, None, options.target),
        participant.comfortable_reach(profile),
        seed,
        options.player,
        options.engine and engine_name(GAME, options.engine),
    )
    plan.stored()  # limits that leave no targets are refused here
    return plan


def _simulate(options: argparse.Namespace, profile: Profile, plan: Plan) -> None:
    record = run_simulated(profile, plan)
    if record is None:
        raise UserError("The participant's time limit ran out before the first target.")
    sessions = measure_sessions(profile)
    *_, row = sheets(sessions)["sessions"].rows
    trials = list(trial_rows(sessions[-1]))
    try:
        if options.csv:
            with writing_for(profile, options.csv, TRIALS) as scratch:
                write_rows(scratch, trials)
    finally:
        if options.json:
            whole = {**row, "plan": record.plan, "settings": record.settings}
            print_json({"session": whole, "trials": trials})
        else:
            title = f"{profile.name}: {plan.programme.title}, played by simulated {plan.player}"
            print_table(title, SHOWN, [[row[name] for name in SHOWN]])


def _open_window(options: argparse.Namespace, plan: Plan) -> None:
    from game.cli.playing import in_a_window
    from game.launcher.home import HomeScreen
    from game.modes.therapy.screens.menu import TherapyScreen
    from game.modes.therapy.screens.participant.sitting import Sitting

    with in_a_window(options) as arcade:
        profile = find_or_create_profile(arcade.records(), options.profile, list=THERAPY)
        arcade.push(HomeScreen(arcade))
        arcade.push(TherapyScreen(arcade, profile))
        arcade.push(Sitting(arcade, plan))
