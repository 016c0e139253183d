"""Telling whether two spellings are of one person's name."""

import re
import unicodedata


def words(name: str) -> list[str]:
    """A name's words, without case, accents or punctuation."""
    parts = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(each for each in parts if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", bare)


def letters(name: str) -> str:
    return "".join(words(name))


def spellings(name: str) -> set[str]:
    """Its letters run together as Canvas runs them, with the family name first or last."""
    parts = words(name)
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def could_be(one: str, other: str) -> bool:
    """Whether one name has all of the other in it, as with a middle name or a group's before it."""
    return any(
        all(word in letters(longer) for word in words(shorter))
        for shorter, longer in ((one, other), (other, one))
    )
