"""Questionnaires, as written in ``levels/questionnaires``, and how they are scored."""

import unicodedata
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from game.core.config.documents import Document, Fault, find_file, load_document
from game.core.config.yaml_tree import plain_key
from game.core.files.paths import LEVELS, home

SHIPPED = LEVELS / "questionnaires"
FOR_RATING, FOR_A_MATCH = "player-state", "match"
MAX_ITEMS = 60  # a judgement


def _one_line(text: str) -> str:
    words = " ".join(text.split())
    if not words or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in words):
        raise ValueError("it must be some text, with no control characters")
    return words


Line = Annotated[str, AfterValidator(_one_line)]


class Question(Document):
    text: Line = Field(max_length=120)
    scale: str = Field(min_length=1, max_length=30)
    """The score that this item counts toward."""
    reversed: bool = False
    """Agreeing lowers the score."""

    @field_validator("scale")
    @classmethod
    def _one_spelling(cls, scale: str) -> str:
        return plain_key(_one_line(scale))


class Questionnaire(Document):
    title: Line = Field(max_length=44)
    points: int = Field(7, ge=2, le=9)
    """Answers run from 1 to this."""
    lowest: Line = Field("Not at all", max_length=20)
    highest: Line = Field("Very much", max_length=20)
    items: tuple[Question, ...] = Field(min_length=1, max_length=MAX_ITEMS + 1)

    @model_validator(mode="after")
    def _asks_nothing_twice(self) -> Self:
        texts = [item.text.casefold() for item in self.items]
        for index, item in enumerate(self.items):
            if texts[index] in texts[:index]:
                raise Fault(f"the item '{item.text}' is there twice", "items", index)
        return self

    @property
    def scales(self) -> list[str]:
        return list(dict.fromkeys(item.scale for item in self.items))

    def keyed(self, answers: Sequence[int], scale: str | None = None) -> list[int]:
        """The answers to one scale's items, or to all, with reversed items turned round."""
        return [
            self.points + 1 - answer if item.reversed else answer
            for item, answer in zip(self.items, answers, strict=True)
            if scale in (None, item.scale)
        ]

    def scores(self, answers: Sequence[int]) -> dict[str, float]:
        """Each scale's score, which is the mean of its items."""
        return {scale: fmean(self.keyed(answers, scale)) for scale in self.scales}


class _QuestionnaireFile(Questionnaire):
    """A questionnaire as written, which leaves room for the one item that a study adds."""

    items: tuple[Question, ...] = Field(min_length=1, max_length=MAX_ITEMS)


def load_questionnaire(name: str) -> Questionnaire:
    """The questionnaire of that name or path. One in the data folder replaces a shipped one."""
    own = home() / "questionnaires" / f"{name}.yaml"
    path = own if own.is_file() else find_file(name, SHIPPED, "questionnaire")
    return Questionnaire(**dict(load_document(path, _QuestionnaireFile)))
