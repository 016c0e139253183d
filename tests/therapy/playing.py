"""Running sessions from a test: headless, or in the window with a mouse."""

import csv
from pathlib import Path

from game.core.documents import validate
from game.core.yaml_tree import Tree
from game.modes.therapy.participant import load_participant
from game.modes.therapy.plan import Plan
from game.modes.therapy.programme import Programme
from game.modes.therapy.screens.page import Working
from game.modes.therapy.session import Session, run_simulated
from game.mole.scene.layout import Layout
from game.store.lists import enrol

HANDS = Path(__file__).with_name("hands.py")
ASSESS = {"kind": "assessment", "reaches": 8}


def training(minutes):
    return {"kind": "training", "minutes": minutes}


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
