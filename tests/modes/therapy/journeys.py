"""A therapist and a simulated participant, going through the real screens."""

import os
import re
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from game.catalog import load_settings
from game.launcher.arcade import Arcade
from game.modes.therapy.screens.participant.own_ratings import RatingPage
from game.shell.match.match_screen import MatchScreen
from tests.driver import Driver
from tests.modes.therapy.people import hurried
from tests.modes.therapy.playing import finish_work


class Journey:
    """Its computers keep their data in ``work``. With ``out``, each screen is pictured there."""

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
            screen = self.driver.screen
            if hasattr(screen, "title") and not isinstance(screen, MatchScreen):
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
        for number, pain in enumerate((9, 2)):
            self.steps("Start a session")
            if number or not first_visit:
                self.shorten()
            self.steps("Start")
            self.session(person, pain)

    def _watch(self):
        screen = self.driver.screen
        if isinstance(screen, MatchScreen) and (mole := screen.match.rules.mole):
            now = screen.match.rules.snapshot()
            if now.age_s > 0.3 and (mole.cue or now.lit or now.dwell):
                self.picture(f"play {mole.cue} {len(now.lit)} {bool(mole.decoy)}")
