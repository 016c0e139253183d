"""Commas, percentages, accents and copied settings."""

from unicodedata import normalize

import pytest
import yaml

from game.catalog import load_settings, settings_model
from game.core.config import old_tuning
from game.core.config.documents import load_document
from game.core.config.settings import lookup
from game.core.errors import UserError
from game.core.files.paths import LEVELS
from game.modes.research.questionnaires import load_questionnaire
from game.modes.therapy.setup.programme import Programme
from tests.store.folders import STORED

COPIED = STORED / "yaml-0.1.0/settings.yaml"


def written(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    return tmp_path / "a.yaml"


@pytest.mark.parametrize("rest", ["it was hard.", "it was hard, I think", "hard "])
def test_a_comma_within_braces_is_named_and_nothing_else_is(tmp_path, rest):
    text = f"title: A\nitems:\n  - {{scale: challenge, text: Overall, {rest}}}\n"
    with pytest.raises(UserError, match=r"line 3: a comma .* after 'text'.* in quotes") as refusal:
        load_questionnaire(str(written(tmp_path, text)))
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "share"), [("80%", 0.8), ("80 %", 0.8), ("82,5%", 0.825), ("57.0%", 0.57)]
)
@pytest.mark.parametrize("layout", ["{}\n", "{{{}}}"])
def test_a_share_can_be_a_percentage(tmp_path, typed, share, layout):
    parts = ["title: A", f"hit_rate: {typed}", "blocks: [{kind: training, minutes: 2}]"]
    text = layout.format(("\n" if "\n" in layout else ", ").join(parts))
    assert load_document(written(tmp_path, text), Programme).hit_rate == share


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("blocks:\n  - {kind: training, minutes: lots}", "minutes"),
        ("hit_rate: 80\nblocks: [{kind: training, minutes: 2}]", "80%"),
        ("blocks: [{kind: Overall: good}]", "in quotes"),
        ("blocks: []", "at least 1"),
    ],
)
def test_one_slip_gets_one_message(tmp_path, text, said):
    with pytest.raises(UserError, match=said) as refusal:
        load_document(written(tmp_path, f"title: A\n{text}"), Programme)
    assert "\n" not in str(refusal.value)


def test_only_a_share_can_be_a_percentage():
    assert load_settings([], ["audio.music=25%"]).audio.music == 0.25
    for key in ("mole.assist.tremor_filter_s=20%", "mole.assist.gain_x=150%", "audio.music=120%"):
        with pytest.raises(UserError, match=key.partition("=")[0]):
            load_settings([], [key])


@pytest.mark.parametrize(("letters", "code"), [(20, 0), (21, 2)])
def test_an_accent_is_part_of_its_letter_however_it_is_spelt(cli, tmp_path, letters, code):
    hero = yaml.safe_load((LEVELS / "moba/heroes/archer.yaml").read_bytes())
    name = normalize("NFD", "ệ" * letters)
    path = written(tmp_path, yaml.safe_dump(hero | {"name": name}, allow_unicode=True))
    assert cli("watch", "moba", "--hero", path, "--frames", 1)[0] == code


def test_a_copy_of_old_settings_gives_way_and_says_so(tmp_path):
    values = yaml.safe_load(COPIED.read_bytes())
    values["fighter"]["adaptive"]["slope"] = 3.3
    told, today = [], settings_model()()
    settings = load_settings([written(tmp_path, yaml.safe_dump(values))], tell=told.append)
    assert settings.fighter.adaptive == today.fighter.adaptive.model_copy(update={"slope": 3.3})
    assert (settings.moba.adaptive, settings.fps.adaptive) == (
        today.moba.adaptive,
        today.fps.adaptive,
    )
    assert settings.window.frames_per_second == 60  # no tuning, so it may be a choice
    assert (
        len(told) == 1 and "fighter.adaptive, moba.ladder, moba.adaptive, fps.adaptive" in told[0]
    )


def test_an_old_value_that_someone_chose_is_kept(cli, tmp_path):
    alone = written(tmp_path, "Fighter:\n  adaptive: {start: 0.2}")
    assert load_settings([alone]).fighter.adaptive.start == 0.2
    assert load_settings([COPIED], ["fighter.adaptive.start=0.2"]).fighter.adaptive.start == 0.2
    values = yaml.safe_load(cli("settings")[1])
    values["fighter"]["adaptive"] |= {"start": 0.2, "slope": 2.4}
    edited = load_settings([written(tmp_path, yaml.safe_dump(values))]).fighter.adaptive
    assert (edited.start, edited.slope) == (0.2, 2.4)


def test_every_released_tuning_key_is_still_a_setting():
    for section, releases in old_tuning._released().items():
        known = lookup(settings_model()(), section)[0].model_dump()
        assert all(values.keys() <= known.keys() for values in releases.values())
