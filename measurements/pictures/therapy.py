"""Therapy as the therapist and the participant see it."""

import subprocess
from datetime import date

import pygame

from game.core.files.paths import home
from game.launcher.arcade import Arcade
from game.launcher.home import HomeScreen
from game.modes.therapy.report.caseload import caseload
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.screens.participant.block import BlockScreen
from game.modes.therapy.screens.participant.garden import GardenScreen
from game.modes.therapy.screens.participant.open_session import OpenSession
from game.modes.therapy.screens.therapist.caseload import CaseloadScreen
from game.modes.therapy.setup.programme import TRAINING
from measurements.pictures import interest
from measurements.pictures.filming import FRAME_S, SETTLING_S, run
from measurements.pictures.participants import admit, changing, plan_for, play_course

RECOVERING = changing("weak-sided", 0.15, 0.75, 12)
COURSES = {
    "P01": RECOVERING,
    "P02": changing("skill", 0.5, 0.5, 8),
    "P03": changing("skill", 0.7, 0.2, 10),
    "P04": changing("tremor", 0.4, 0.45, 3),
    "P05": changing("limited-range", 0.3, 0.6, 7),
}
IN_PAIN, PAIN = "P04", 7
GARDEN_SESSIONS = 32
BROWSER = ("chromium", "--headless", "--no-sandbox", "--disable-background-networking")
BROWSER_SIZE, PAGE_MARGIN = (1100, 2000), 30


def everyone(app: Arcade) -> pygame.Surface:
    for code, players in COURSES.items():
        profile = admit(app.records(), code)
        *_, before, latest = play_course(profile, players)
        profile.update(backed_up_to=latest.number, seen_to=before.number)
        if code == IN_PAIN:
            latest.update(pain=PAIN)
    app.push(HomeScreen(app))
    app.push(CaseloadScreen(app, caseload(app.records(), date.today())))
    return run(app, SETTLING_S)


def session(app: Arcade) -> pygame.Surface:
    """The first reach under way, a few seconds into the training."""
    app.switch_to(admit(app.records(), "P01"))
    sitting = OpenSession(app, plan_for(app.profile, RECOVERING[0]))
    app.screens.append(sitting)
    while (block := sitting.session.upcoming) and block.kind != TRAINING:
        match = sitting.session.start_block()
        while not match.over:
            match.step()
    screen = BlockScreen(sitting)
    screen.live.stand()
    app.push(screen)
    run(app, SETTLING_S)
    while not interest.mallet_on_its_way(screen.block.snapshot()):
        app.frame(FRAME_S)
    return run(app, FRAME_S)


def garden(app: Arcade) -> pygame.Surface:
    app.switch_to(admit(app.records(), "P01"))
    records = play_course(app.profile, changing("skill", 0.2, 0.8, GARDEN_SESSIONS))
    for record in records:
        record.update(player=None)  # a simulated session plants no flower
    app.push(GardenScreen(app, records[-1].afresh()))
    return run(app, SETTLING_S)


def report(app: Arcade) -> pygame.Surface:
    """The whole report on someone who is recovering, as a browser shows it."""
    profile, page, shot = admit(app.records(), "P01"), home() / "report.html", home() / "report.png"
    play_course(profile, RECOVERING)
    page.write_text(report_page(progress_of(profile)), encoding="utf-8")
    width, height = BROWSER_SIZE
    options = (f"--window-size={width},{height}", "--hide-scrollbars", f"--screenshot={shot}")
    subprocess.run([*BROWSER, *options, page.as_uri()], capture_output=True, check=True)
    surface = pygame.image.load(shot).convert()
    surface.set_colorkey("white")
    inked = surface.get_bounding_rect()
    surface.set_colorkey(None)
    return surface.subsurface(0, 0, width, min(height, inked.bottom + PAGE_MARGIN))
