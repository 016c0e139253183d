"""``settings``."""

import argparse

from game.cli import options as shared


def add_commands(commands: shared.Commands) -> None:
    summary = "print every setting as commented YAML"
    shared.add_settings(shared.add_command(commands, "settings", settings, summary))


def settings(options: argparse.Namespace) -> None:
    from game.core.config.settings_text import commented_yaml

    print(commented_yaml(shared.settings_from(options)), end="")
