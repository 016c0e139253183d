"""Four simulated participants, each from set-up to a printed report, through the real screens.

``python -m tests.modes.therapy.journeys FOLDER [NAME…]`` leaves each screen there, and each
report as a PDF. It needs Chromium and pdfinfo.
"""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from unittest.mock import patch

from game.catalog import load_settings
from game.launcher.arcade import Arcade
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.screens.participant.own_ratings import RatingPage
from game.shell.match.match_screen import MatchScreen
from game.store.database import Database
from game.store.profiles import create_profile
from tests.driver import Driver
from tests.modes.therapy.people import Dweller, Overlooker, Person, SwitchUser, hurried
from tests.modes.therapy.playing import ASSESS, HANDS, as_a_person, finish_work, training


class Journey:
    def __init__(self, out, work):
        self.out, self.work, self.seen = out, work, set()

    @contextmanager
    def computer(self, name):
        with patch.dict(os.environ, EVENMATCH_HOME=str(self.work / name)):
            app = Arcade(load_settings(assignments=["audio.music=0"]))
            try:
                self.driver = Driver(app)
                with hurried(self.driver):
                    yield self.driver
            finally:
                app.close()

    def picture(self, name=""):
        app = self.driver.app
        name = re.sub(r"\W+", "-", f"{self.work.name} {name or app.screen.title}")
        if self.out and name not in self.seen:
            self.seen.add(name)
            type(app)._draw(app, 1)
            self.driver.shot(self.out / f"{name}.png")

    def steps(self, *labels):
        """The therapist's, by keyboard. A path is typed into the chooser."""
        for label in labels:
            if isinstance(label, Path):
                self.driver.choose("Type a path")
                self.driver.type(str(label))
                self.driver.tap("return")
            else:
                self.driver.choose(label)
            finish_work(self.driver)
            if not isinstance(self.driver.screen, MatchScreen) and hasattr(
                self.driver.screen, "title"
            ):
                self.picture()

    def admit(self, code, *set_up):
        self.steps("Therapy", "New participant")
        self.driver.type(code)
        self.driver.tap("return")
        self.steps(*set_up, "Done")

    def shorten(self):
        self.driver.focus("Training")
        for _ in range(8):
            self.driver.tap("left")

    def session(self, person, pain=1):
        """From Ready to the participant's last page. Returns the title of each page on the way."""
        app, titles = person.app, []
        person.watch = self._watch
        while not (title := getattr(app.screen, "title", "")).startswith("Session"):
            if title:
                titles.append(title)
                self.picture()
                person.choose({"Ready?": "Begin", "Paused": "Resume"}.get(title, "Carry on"))
            else:
                person.play()
        if isinstance(app.screen, RatingPage):
            for name, rating in (("effort", 4), ("pain", pain)):
                self.picture(name)
                person.rate(rating, lambda: self.picture("confirming"))
        else:
            self.driver.screen.update(1)
            self.driver.focus("Pain")
            for _ in range(pain + 1):
                self.driver.tap("right")
            self.picture("ratings")
            self.steps("Done")
        person.wait(2)
        self.picture()
        person.choose("Done")
        if app.screen.title.startswith("Session"):
            self.steps("Done")
        return titles

    def two_sessions(self, person, first_visit=True):
        for number in range(2):
            self.steps("Start a session")
            if number or not first_visit:
                self.shorten()
            self.steps("Start")
            self.session(person, pain=(9, 2)[number])

    def report(self):
        self.steps("Progress and report", "Save the report", self.work, "Save here")
        (page,) = self.work.glob("*.html")
        progress = progress_of(self.driver.app.profile)
        pages = pages_printed(page, self.out / f"{self.work.name}.pdf")
        rates = [f"{s.hit_rate:.0%} of {len(s.training)}" for s in progress.sessions if s.training]
        print(f"{self.work.name}: {len(progress.records)} sessions, {pages} page, hits {rates}")
        print(f"  {progress.headline}. {progress.practice or ''}", flush=True)

    def _watch(self):
        screen = self.driver.screen
        if isinstance(screen, MatchScreen) and (mole := screen.match.rules.mole):
            now = screen.match.rules.snapshot()
            if now.age_s > 0.3 and (mole.cue or now.lit or now.dwell):
                self.picture(f"play {mole.cue} {len(now.lit)} {bool(mole.decoy)}")


def pages_printed(page, pdf):
    options = [
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        "--no-pdf-header-footer",
    ]
    subprocess.run(
        ["chromium", *options, f"--print-to-pdf={pdf}", page.as_uri()],
        capture_output=True,
        check=True,
    )
    said = subprocess.run(["pdfinfo", pdf], capture_output=True, text=True, check=True).stdout
    return int(re.search(r"Pages: +(\d+)", said)[1])


def dwell(journey):
    with journey.computer("clinic") as driver:
        journey.admit("P01", *["Select by"] * 2)
        journey.two_sessions(Dweller(driver))
        journey.report()


def switch(journey):
    with journey.computer("clinic") as driver:
        journey.admit("P02", *["Select by"] * 3)
        journey.two_sessions(SwitchUser(driver), first_visit=False)
        journey.report()


def neglect(journey):
    with journey.computer("clinic") as driver:
        journey.admit("P03", "Neglect", "Side to train", "Done")
        journey.steps("Set-up", "Neglect")
        driver.focus("Hedgehogs")
        for _ in range(3):
            driver.tap("right")
        journey.steps("Done", "Done")
        journey.two_sessions(Overlooker(driver))
        journey.report()


def round_trip(journey, trip, pain=1):
    """From the clinic's Therapy page, home, and back. Returns what the clinic was told."""
    (stick := journey.work / f"stick {trip}").mkdir()
    with journey.computer("clinic"):
        journey.steps("Therapy", "Home practice", "Send home", stick, "Save here")
    with journey.computer("home") as driver:
        opening = ("More", "Open a new programme") if trip else ("Therapy", "Open a file")
        journey.steps(*opening, next(stick.iterdir()), "Start")
        journey.session(Person(driver), pain)
        journey.picture(f"after {trip}")
        journey.steps("Save a file", stick, "Save here")
    with journey.computer("clinic") as driver:
        journey.steps("Therapy", "Home practice", "Bring back", next(stick.glob("*practice*")))
        return driver.screen.text


def home(journey):
    with journey.computer("clinic"):
        journey.admit("P04")
        journey.steps("Home practice", "Programme", "Programme", "Edit this programme")
        journey.steps("3.", "Remove it", "2.", "Remove it")
        journey.steps("Holes", "Row 1", "Done", "Weighted", "Weighted", "Save as a new")
        journey.driver.tap("return")
    for trip in range(2):
        print(round_trip(journey, trip, pain=(2, 8)[trip]))
    with journey.computer("clinic"):
        journey.steps("Therapy", "Caseload", "P04")
        journey.report()


def crowded(journey):
    """No one's journey: the fullest pages that a record can give, at three stages."""
    with closing(Database(None)) as database:
        profile = create_profile(database, "W" * 40)
        change_participant(profile, "affected", "right")

        def play(hand, *blocks):
            return as_a_person(profile, ASSESS, *blocks, player=f"{HANDS}:{hand}")

        def pages(name):
            (page := journey.work / "page.html").write_text(
                report_page(progress_of(profile), True), encoding="utf-8"
            )
            print(f"{name}: {pages_printed(page, journey.out / f'{name}.pdf')} page", flush=True)

        for hand in ("Ordinary", "Ordinary", "Quicker", "Quicker"):
            play(hand, training(0.1))
        pages("plain")
        change_participant(profile, "hand", "left")
        play("Quicker")
        change_participant(profile, "hand", "right")
        change_participant(profile, "mole.attention", {"side": "left", "decoys": 1})
        send_home(profile, journey.work / "sent")
        profile.update(brought_back=str(date.today()))
        play("SlowToTheLeft", training(0.2)).update(pain=9)
        pages("busy")
        change_participant(profile, "mole.theme", "pond")
        for hand in ("Mashing", "Slow", "Slow", "Still"):
            record = play(hand)
            record.update(note="Much to say. " * 38)
            record.correct("mark", "left out", "A long reason " * 5)
            record.correct("mark", "", "A long reason " * 5)
        pages("crowded")


JOURNEYS = {each.__name__: each for each in (dwell, switch, neglect, home, crowded)}

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    (pictures := Path(sys.argv[1]).resolve()).mkdir(exist_ok=True)
    for name in sys.argv[2:] or JOURNEYS:
        with tempfile.TemporaryDirectory() as folder:
            (place := Path(folder) / name).mkdir()
            JOURNEYS[name](Journey(pictures, place))
