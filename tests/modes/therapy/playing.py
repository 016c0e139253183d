"""Running sessions from a test: headless, or in the window with a mouse."""

import csv
from functools import cache, partial
from pathlib import Path

from game.core.config.documents import validate
from game.core.config.yaml_tree import Tree
from game.launcher.working import Working
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions, begin_session
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.session.running import Session, run_simulated
from game.modes.therapy.setup.programme import Programme
from game.mole.scene.layout import Layout
from game.mole.snapshot import Hand
from game.store.database import Database
from game.store.lists import enrol
from game.store.profiles import create_profile

HANDS = Path(__file__).with_name("hands.py")
ASSESS = {"kind": "assessment", "reaches": 8}
FULL = {"kind": "assessment", "reaches": 24}


def training(minutes):
    return {"kind": "training", "minutes": minutes}


BRIEF = training(0.05)


def plan_for(profile, *blocks, player="average", seed=0, **keys):
    programme = validate(Programme, {"title": "Test", "blocks": blocks, **keys}, [Tree("test")])
    participant = load_participant(profile)
    return Plan(participant, programme, participant.comfortable_reach(profile), seed, player)


def simulate(profile, *blocks, **keys):
    return run_simulated(profile, plan_for(profile, *blocks, **keys))


def as_a_person(profile, *blocks, **keys):
    """A session that is stored as a person's."""
    record = simulate(profile, *blocks, **keys)
    record.update(player=None, device=load_participant(profile).device)
    profile.database.rows("UPDATE trials SET input = 'mouse' WHERE session_id = ?", record.id)
    return record.afresh()


@cache
def played(hand, filter_s=0, **set_up):
    profile = create_profile(Database(None), "Model")
    change_participant(profile, "mole", {**set_up, "assist": {"tremor_filter_s": filter_s}})
    return as_a_person(profile, FULL, player=f"{HANDS}:{hand}")


def copy_session(profile, model, change=lambda trial: trial):
    record = begin_session(profile, None, "right", "mouse", model.plan, model.settings)
    paths = model.paths()
    for trial in model.trials():
        record.add_trial(change(trial._replace(input="mouse")), paths[trial.number])
    record.update(status=model.status)


def assess(profile, *hands, **set_up):
    """Add a copy of each hand's assessment, or of each record given."""
    for hand in hands:
        copy_session(profile, played(hand, **set_up) if isinstance(hand, str) else hand)
    return progress_of(profile)


def assess_in(profile, *times):
    """Add an assessment for each time: in seconds, or a function from a target to its seconds."""

    def taking(time, trial):
        seconds = time(trial.target) if callable(time) else float(time)
        hit = seconds < trial.deadline_s
        return trial._replace(hit=hit, reach_s=seconds if hit else None)

    for time in times:
        copy_session(profile, played("Ordinary"), partial(taking, time))
    return progress_of(profile)


def under_way(profile, *blocks, **keys):
    session = Session(profile, plan_for(profile, *blocks, **keys))
    return session, session.start_block()


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def on_canvas(screen, cell):
    return Layout.within(screen.live.display.scene_area(), screen.match.setup.level).to_pixels(cell)


def next_target(screen):
    """Hurry through the wait without drawing it."""
    while screen.match.rules.mole is None:
        screen.live.tick(screen.live.display.scene_area())
    return screen.match.rules.mole


def hit(driver, count=1):
    for _ in range(count):
        driver.click(*on_canvas(driver.screen, next_target(driver.screen).cell))
        driver.frames()


def finish_work(driver):
    while isinstance(driver.screen, Working):
        driver.screen.job.exception()
        driver.frames()


def admit(driver, code):
    driver.app.play_as(code)
    enrol(driver.app.profile)


def cut_short(hand, pause_on=(), stop_after=None):
    """An assessment that is paused 3 s into the first showing of some reaches, or stopped."""
    profile = create_profile(Database(None), "Model")
    session, match = under_way(profile, FULL, player=f"{HANDS}:{hand}")
    stuck = {2 * reach + 1 for reach in pause_on}
    while not match.over and match.rounds_done != 2 * (stop_after or -1):
        if match.rounds_done in stuck and match.rules.mole and match.in_round:
            stuck.remove(match.rounds_done)
            for _ in range(180):
                match.step(Hand(*match.rules.raw))
            session.pause()
        match.step()
    return session.end("stopped" if stop_after else None)


def exported(cli, name, folder, file="trials.csv"):
    assert cli("export", "--profile", name, "--out", folder)[0] == 0
    return read_csv(folder / file)


def last_session(driver):
    return all_sessions(driver.app.profile)[-1]
