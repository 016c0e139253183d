"""Input methods and pasting."""

import pygame
import pytest

from game.shell.ui import theme
from game.shell.ui.text_entry import FIELD, NoteEntry, TextEntry


@pytest.fixture
def accepted(arcade):
    texts = []
    arcade.app.push(TextEntry(arcade.app, "Name", texts.append))
    arcade.frames(15)
    return texts


def compose(driver, text):
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=0))
    driver.frames()


def chord(driver, scancode, key, mod):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=key, mod=mod, unicode=""))
    driver.frames()


def underlined(driver):
    field = driver.app.window.canvas.subsurface(FIELD)
    return pygame.mask.from_threshold(field, theme.ACCENT, (2, 2, 2)).count()


def test_a_composition_is_shown_underlined_until_it_is_finished(arcade, accepted):
    arcade.type("P")
    assert underlined(arcade) == 0
    compose(arcade, "ni")
    short = underlined(arcade)
    compose(arcade, "ni hao")
    assert 0 < short < underlined(arcade) and arcade.screen.text == "P"
    arcade.type("你好")
    assert underlined(arcade) == 0 and arcade.screen.text == "P你好"


def test_keys_belong_to_the_input_method_while_it_composes(arcade, accepted):
    entry = arcade.screen
    arcade.type("A")
    compose(arcade, "たなか")
    for key in ("backspace", "escape", "return"):  # as a Mac sends them, before the text
        arcade.tap(key)
    arcade.type("田中")
    assert arcade.screen is entry and not accepted
    arcade.tap("return")
    assert accepted == ["A田中"]


def test_an_unfinished_word_is_kept_by_done_and_by_a_closed_window(arcade, accepted):
    compose(arcade, "김")
    arcade.click(*arcade.screen.areas()[-1][-1].center)
    arcade.app.push(NoteEntry(arcade.app, "Note", accepted.append, "", 99))
    compose(arcade, "いたい")
    arcade.app.quit()
    assert accepted == ["김", "いたい"]


def test_the_input_methods_choices_are_put_by_the_field(arcade, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    arcade.resize(640, 360)
    arcade.app.push(TextEntry(arcade.app, "Name", print))
    arcade.frames()
    assert [place.topleft for place in places] == [(FIELD.left // 2, FIELD.top // 2)]


@pytest.mark.parametrize(
    ("scancode", "key", "mod", "pastes"),
    [
        (pygame.KSCAN_V, pygame.K_v, pygame.KMOD_LCTRL, True),
        (pygame.KSCAN_V, pygame.K_v, pygame.KMOD_LGUI, True),
        (pygame.KSCAN_INSERT, pygame.K_INSERT, pygame.KMOD_LSHIFT, True),
        (pygame.KSCAN_PERIOD, pygame.K_v, pygame.KMOD_LCTRL, True),  # Dvorak
        (pygame.KSCAN_V, ord("м"), pygame.KMOD_LCTRL, True),  # Russian
        (pygame.KSCAN_V, pygame.K_v, pygame.KMOD_LCTRL | pygame.KMOD_RALT, False),  # AltGr types @
        (pygame.KSCAN_V, pygame.K_v, 0, False),
    ],
)
def test_a_paste_by_any_systems_keys(arcade, accepted, monkeypatch, scancode, key, mod, pastes):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Zoe\u0308\t02\r\nleft\r\n")
    chord(arcade, scancode, key, mod)
    assert arcade.screen.text == ("Zoë 02 left" if pastes else "")


@pytest.mark.parametrize(
    ("copied", "kept", "said"), [("x" * 10**6, 24, "only 24"), ("", 0, "no")], ids=["long", "empty"]
)
def test_the_paste_button_says_what_it_could_not_take(
    arcade, accepted, monkeypatch, copied, kept, said
):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: copied)
    arcade.click(*arcade.screen.areas()[-1][3].center)
    assert len(arcade.screen.text) == kept and said in arcade.screen.problem


def test_a_held_backspace_goes_on_deleting(arcade, accepted):
    arcade.type("0123456789")
    arcade.hold("backspace")
    arcade.frames(90)
    assert arcade.screen.text == ""


def test_a_paste_in_a_real_window(real_window):
    real_window.app.push(entry := TextEntry(real_window.app, "Name", print))
    real_window.frames()
    pygame.scrap.put_text("Zoë 李")
    real_window._xdo("key", "ctrl+v")
    real_window.tap("lshift")  # once this has arrived, so has the paste
    assert entry.text == "Zoë 李"
