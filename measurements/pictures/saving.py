"""Saving a picture in few bytes, in the format that its name ends with."""

from pathlib import Path

import pygame
from PIL import Image, ImageChops

Picture = pygame.Surface | list[pygame.Surface]  # a still, or the frames of a film
SHADED = ("launcher", "result", "lesson", "therapy-caseload")  # few colours would show as bands

# All were chosen by eye, against the size of the files.
JPEG_QUALITY = 84
FILM_FRAME_MS = 80
FEW_COLOURS = 200
PALETTE_FRAMES = 6
UNNOTICED = 16  # a pixel of a film whose colour has changed by less than this is left as it was


def save(picture: Picture, path: Path) -> None:
    if isinstance(picture, list):
        _save_film([_image(frame) for frame in picture], path)
    elif path.suffix == ".jpg":
        _image(picture).save(path, quality=JPEG_QUALITY, optimize=True)
    elif path.stem in SHADED:
        _image(picture).save(path, optimize=True)
    else:
        _in_few_colours(_image(picture)).save(path, optimize=True)


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _save_film(frames: list[Image.Image], path: Path) -> None:
    """A GIF stores only what changes. So use one palette, and leave out faint changes."""
    palette, shown, stored = _palette(frames), frames[0], []
    for frame in frames:
        change = ImageChops.difference(frame, shown).convert("L")
        noticed = change.point(lambda amount: 255 if amount >= UNNOTICED else 0)
        shown = Image.composite(frame, shown, noticed)
        stored.append(shown.quantize(palette=palette, dither=Image.Dither.NONE))
    first, *rest = stored
    first.save(path, save_all=True, append_images=rest, duration=FILM_FRAME_MS, loop=0)


def _palette(frames: list[Image.Image]) -> Image.Image:
    samples, (width, height) = frames[:: len(frames) // PALETTE_FRAMES], frames[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, frame in enumerate(samples):
        strip.paste(frame, (0, row * height))
    return _in_few_colours(strip)


def _in_few_colours(image: Image.Image) -> Image.Image:
    return image.quantize(FEW_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
