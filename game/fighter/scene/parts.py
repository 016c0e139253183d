"""Cutting named groups out of one SVG file, to be drawn and moved on their own."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.core.errors import UserError
from game.core.files.paths import ASSETS
from game.shell.ui.art import recoloured, render_svg

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


class Part(NamedTuple):
    """A picture, and the way from the origin of its group to its centre."""

    image: pygame.Surface
    centre: pygame.Vector2

    def draw(self, surface: pygame.Surface, origin: tuple[float, float]) -> None:
        surface.blit(self.image, self.image.get_rect(center=self.centre + origin))


@cache
def _groups(name: str) -> dict[str, str]:
    """The source of each top-level group, without its placement and with the file's gradients."""
    path = ASSETS / "fighter" / f"{name}.svg"
    if not path.exists():  # as when a replay names a rival who has since been removed
        return {}
    root = ElementTree.parse(path).getroot()
    shared = "".join(ElementTree.tostring(each, "unicode") for each in root.findall("{*}defs"))
    groups = {}
    for group in root.findall("{*}g[@id]"):
        group.attrib.pop("transform", None)
        group.attrib.pop("display", None)
        groups[group.attrib["id"]] = shared + ElementTree.tostring(group, "unicode")
    return groups


def has_group(name: str, group: str) -> bool:
    return group in _groups(name)


def colours_in(name: str) -> set[str]:
    """Every colour that the file's groups give as ``#rrggbb``."""
    return set(re.findall('(?<=")#[0-9a-fA-F]{6}(?=")', "".join(_groups(name).values())))


def _group(name: str, group: str) -> str:
    if not has_group(name, group):
        raise UserError(f'assets/fighter/{name}.svg needs a top-level group, <g id="{group}">.')
    return _groups(name)[group]


def cut(
    name: str,
    group: str,
    bounds: pygame.Rect,
    scale: float = 1,
    dyes: Sequence[tuple[str, str]] = (),
) -> Part:
    """What a group of ``assets/fighter/<name>.svg`` draws in ``bounds``. A + joins groups."""
    view = " ".join(map(str, bounds))
    size = f'width="{bounds.width}" height="{bounds.height}"'
    drawn = recoloured("".join(_group(name, each) for each in group.split("+")), dict(dyes))
    source = f'<svg {size} viewBox="{view}">{drawn}</svg>'
    whole = render_svg(source, (round(bounds.width * scale), round(bounds.height * scale)))
    used = whole.get_bounding_rect()
    centre = pygame.Vector2(bounds.topleft) * scale + pygame.FRect(used).center
    return Part(whole.subsurface(used).copy(), centre)
