"""``ratings``, which lists, exports and imports them."""

import argparse
from collections import Counter

from game.cli.output import save_then_print
from game.cli.records import records
from game.cli.tables import print_table
from game.core.errors import UserError
from game.core.files import saving
from game.core.files.csv_file import csv_kind
from game.store.database import Database
from game.store.profiles import Profile, find_profile

RATINGS = csv_kind("a table of ratings", "uid", "participant", "rated")


def list_ratings(options: argparse.Namespace) -> None:
    from game.modes.research.ratings import all_ratings, participants

    saving.check((options.csv, RATINGS))
    with records() as database:
        ratings, people = all_ratings(database), participants(database)
    rows = [rating.row() for rating in ratings]

    def show() -> None:
        if not people:
            print(
                "No ratings yet. Collect some with `evenmatch rate`, or `evenmatch ratings import`."
            )
        else:
            counts = Counter((rating.participant, rating.purpose) for rating in ratings)
            table = [
                (person.name, code, *(counts[code, each] for each in ("rating", "study", "match")))
                for code, person in sorted(people.items(), key=lambda pair: pair[1].name)
            ]
            header = ("profile", "code", "rating mode", "studies", "matches")
            print_table("Ratings kept here", header, table)

    save_then_print(options, (RATINGS, rows), {"ratings": rows}, show)


def export_ratings(options: argparse.Namespace) -> None:
    from game.modes.research.pools.exporting import SIMULATED_POOL, export_pool
    from game.modes.research.pools.pool_file import packed

    if options.simulate:
        from game.modes.research.analysis.raters import simulate_ratings

        saving.check((options.file, SIMULATED_POOL))
        pool = simulate_ratings(options.simulate, options.seed)
        saving.write_bytes(options.file, SIMULATED_POOL, packed(pool))
    else:
        with records() as database:
            pool = export_pool(database, options.file, _named(database, options.profile))
    print(f"Saved {pool.summary} in {options.file}")


def import_ratings(options: argparse.Namespace) -> None:
    from game.modes.research.pools.importing import import_files
    from game.modes.research.pools.pool_file import pool_files

    files = pool_files(options.files)
    with records(writer=True) as database:
        added, problems = import_files(database, files)
    print(added)
    if problems:
        raise UserError(problems)


def _named(database: Database, name: str | None) -> Profile | None:
    if name is None:
        return None
    profile = find_profile(database, name)
    if profile is None:
        raise UserError(f"There is no profile called '{name}'. `evenmatch ratings` lists them.")
    return profile
