"""Simulated participants, each from set-up to a printed report, through the real screens."""

import re
import subprocess
from contextlib import closing
from datetime import date
from pathlib import Path

from game.core.plugins.names import choose
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import progress_of
from game.store.database import Database
from game.store.profiles import create_profile
from measurements.scratch import scratch_home
from tests.modes.therapy.journeys import Journey
from tests.modes.therapy.people import Dweller, Overlooker, Person, SwitchUser
from tests.modes.therapy.playing import ASSESS, HANDS, as_a_person, training


def journeys_table(out: str = "results/journeys", only: str | None = None) -> None:
    """Therapy from set-up to a printed report, with pictures. It needs Chromium and pdfinfo."""
    pictures = Path(out).resolve()
    pictures.mkdir(parents=True, exist_ok=True)
    for name in [choose(only, list(JOURNEYS), "journey")] if only else JOURNEYS:
        with scratch_home() as folder:
            (folder / name).mkdir()
            JOURNEYS[name](Journey(pictures, folder / name))


def report(journey: Journey) -> None:
    """Save the report through the screens, print it to a PDF, and say what it holds."""
    name = journey.work.name
    journey.steps("Progress and report", "Save the report", journey.work, "Save here")
    (page,) = journey.work.glob("*.html")
    progress = progress_of(journey.driver.app.profile)
    pages = pages_printed(page, journey.out / f"{name}.pdf")
    rates = [f"{s.hit_rate:.0%} of {len(s.training)}" for s in progress.sessions if s.training]
    print(f"{name}: {len(progress.records)} sessions, {pages} page, hits {rates}")
    print(f"  {progress.headline}. {progress.practice or ''}", flush=True)


def pages_printed(page: Path, pdf: Path) -> int:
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
    return int(re.findall(r"Pages: +(\d+)", said)[0])


def dwell(journey: Journey) -> None:
    with journey.computer("clinic") as driver:
        journey.admit("P01", *["Select by"] * 2)
        journey.two_sessions(Dweller(driver))
        report(journey)


def switch(journey: Journey) -> None:
    with journey.computer("clinic") as driver:
        journey.admit("P02", *["Select by"] * 3)
        journey.two_sessions(SwitchUser(driver), first_visit=False)
        report(journey)


def neglect(journey: Journey) -> None:
    with journey.computer("clinic") as driver:
        journey.admit("P03", "Neglect", "Side to train", "Done")
        journey.steps("Set-up", "Neglect")
        driver.focus("Hedgehogs")
        for _ in range(3):
            driver.tap("right")
        journey.steps("Done", "Done")
        journey.two_sessions(Overlooker(driver))
        report(journey)


def round_trip(journey: Journey, trip: int, pain: int) -> str:
    """From the clinic's Therapy page, home, and back. Returns what the clinic was told."""
    stick = journey.work / f"stick {trip}"
    stick.mkdir()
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


def home(journey: Journey) -> None:
    with journey.computer("clinic"):
        journey.admit("P04")
        journey.steps("Home practice", "Programme", "Programme", "Edit this programme")
        journey.steps("3.", "Remove it", "2.", "Remove it")
        journey.steps("Holes", "Row 1", "Done", "Weighted", "Weighted", "Save as a new")
        journey.driver.tap("return")
    for trip, pain in enumerate((2, 8)):
        print(round_trip(journey, trip, pain))
    with journey.computer("clinic"):
        journey.steps("Therapy", "Caseload", "P04")
        report(journey)


def crowded(journey: Journey) -> None:
    """No one's journey: the fullest pages that a record can give, at three stages."""
    with closing(Database(None)) as database:
        profile = create_profile(database, "W" * 40)
        change_participant(profile, "affected", "right")

        def play(hand: str, *blocks: object) -> SessionRecord:
            return as_a_person(profile, ASSESS, *blocks, player=f"{HANDS}:{hand}")

        def pages(name: str) -> None:
            page = journey.work / "page.html"
            page.write_text(report_page(progress_of(profile), True), encoding="utf-8")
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
