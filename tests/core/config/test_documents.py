from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from game.core.config import documents
from game.core.config.documents import Document, load_document, validate
from game.core.config.yaml_tree import parse_tree
from game.core.errors import UserError


class Stop(Document):
    name: str
    wait_s: float = Field(1, ge=0, le=5)
    side: Literal["left", "far_right"] = "left"


class Route(Document):
    title: str = ""
    open: bool = True
    stops: list[Stop] = Field(default_factory=list)


CLEAN = "title: Café\nstops:\n  - name: one\n    wait_s: 2.5\n    side: far_right\n"
EXPECTED = Route(title="Café", stops=[Stop(name="one", wait_s=2.5, side="far_right")])


@pytest.fixture
def load(tmp_path):
    def read(content):
        path = tmp_path / "route.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_document(path, Route)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        f"# My route\n\n---\n{CLEAN}\n\n---\n",
        CLEAN.replace("wait_s", "Wait S")
        .replace("far_right", "Far Right")
        .replace("title", "TITLE"),
        CLEAN.replace("2.5", "2,5"),
        CLEAN.replace("2.5", '"2.5"'),
        CLEAN + "open: Yes\n",
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("far_right", "ｆａｒ_ｒｉｇｈｔ"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(load, content):
    assert load(content) == EXPECTED


@pytest.mark.parametrize("name", ["no", "007", "1e3", "2026-01-02", "12:30", "true"])
def test_names_stay_text(load, name):
    assert load(f"title: {name}").title == name


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CLEAN.replace("2.5", "9"), ["line 4", "wait_s in item 1 of stops", "0 to 5"]),
        (CLEAN.replace("2.5", "nan"), ["line 4", "wait_s"]),
        (CLEAN.replace("2.5", "1,500"), ["line 4", "'1,500'", "number"]),
        (CLEAN.replace("far_right", "up"), ["line 5", "left, far_right"]),
        (CLEAN.replace("wait_s", "wiat_s"), ["line 4", "Did you mean 'wait_s'"]),
        (CLEAN.replace("name: one", "nmae: one"), ["line 3", "Did you mean 'name'"]),
        (CLEAN + "Title: again\n", ["line 6", "already on line 1"]),
        ("stops:\n  - wait_s: 1\n", ["line 2", "'name' in item 1 of stops is missing"]),
        ("stops:\n\t- name: a\n", ["line 2", "tabs"]),
        ("- a\n- b\n", ["key: value", "title, open, stops"]),
        (CLEAN + "---\n" + CLEAN, ["second document"]),
        (CLEAN.encode("cp1252"), ["UTF-8"]),
        ("title: " + "[" * 50, ["limit of 20 levels"]),
        ("title: " + "a" * 300_000, ["limit of 256 kB"]),
        ("a: &a x\nb: [" + "*a, " * 101 + "]", ["limit of 100 aliases"]),
        ("a: &a [*a]", ["names nothing before it"]),
        (
            "k0: &k0 x\n" + "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(9)),
            ["limit of 50000 values"],
        ),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_names_the_file_and_its_cause(load, content, said):
    with pytest.raises(UserError) as error:
        load(content)
    for words in ["route.yaml", *said]:
        assert words in str(error.value)


def test_places_in_nested_lists_are_counted_from_one():
    place = ("lanes", 0, "plan", "path", 2, 1)
    assert documents.place_in_words(place) == "item 2 of item 3 of plan.path in item 1 of lanes"


def test_a_python_tag_is_only_text(load):
    assert load("title: !!python/name:os.getcwd here").title == "here"


@given(st.integers(0, len(CLEAN)), st.binary(max_size=6), st.integers(0, 8))
def test_an_altered_file_loads_or_gets_a_message(at, junk, dropped):
    data = CLEAN.encode()
    try:
        tree = parse_tree(data[:at] + junk + data[at + dropped :], "route.yaml")
        assert isinstance(validate(Route, tree.value, [tree]), Route)
    except UserError as error:
        assert "route.yaml" in str(error)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("a: {b: 2,5, c: 3}", {"a": {"b": "2,5", "c": "3"}}),
        ("a: [2,5]", {"a": ["2", "5"]}),
        ("title: Left arm #2", {"title": "Left arm #2"}),
        ("title: Bras gauché #2 of 3  # a comment\r\n", {"title": "Bras gauché #2 of 3"}),
        ("title: Left arm # 2", {"title": "Left arm"}),
        ("wall: #8d93b5  # slate", {"wall": "#8d93b5"}),
        ("? wall", {"wall": None}),
        ("minutes: 3 #2 at first", {"minutes": "3"}),
    ],
)
def test_commas_and_hashes_mean_what_their_writer_meant(text, meant):
    assert parse_tree(text.encode("utf-8-sig"), "typed").value == meant


def test_a_colon_in_a_title_is_named_as_the_cause():
    with pytest.raises(UserError, match=r"line 2: a colon .* in quotes"):
        parse_tree("about: x\ntitle: Week 2: left arm", "typed")


def test_thousands_of_unknown_keys_are_not_all_explained(monkeypatch):
    described = []
    monkeypatch.setattr(documents, "_describe", lambda *what: described.append(what) or "")
    tree = parse_tree("\n".join(f"key{number}: 1" for number in range(4000)), "typed")
    with pytest.raises(UserError):
        documents.validate(documents.Document, tree.value, [tree])
    assert len(described) == 5
