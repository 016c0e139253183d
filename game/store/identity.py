"""Telling people apart: by identities that no one shares, and by how their names look."""

import hashlib
import re
import secrets
import unicodedata

UID_LETTERS = 32
UID = re.compile(f"[0-9a-f]{{{UID_LETTERS}}}")
SHOWN_WIDTH = 18  # of a name, in Latin letters, before the narrowest place on screen cuts it short
# Cyrillic and Greek letters that are drawn as Latin ones are.
_TWINS = str.maketrans(
    "АВЕЅІЈКМНОРСТХУаеѕіјорсхуΑΒΕΖΗΙΚΜΝΟΡΤΥΧο‐‑‒–−", "ABESIJKMHOPCTXYaesijopcxyABEZHIKMNOPTYXo-----"
)


def new_uid() -> str:
    return secrets.token_hex(UID_LETTERS // 2)


def digest(*parts: object) -> str:
    """A stand-in for ``parts`` from which they cannot be read back."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:UID_LETTERS]


def name_key(name: str) -> str:
    """The spelling under which names are compared."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def outline(name: str) -> str:
    """What is left of a name once differences that cannot be seen are taken out."""
    letters = unicodedata.normalize("NFKD", name).translate(_TWINS)
    return name_key("".join(each for each in letters if not _is_invisible(each)))


def looks(name: str) -> str:
    """As much of a name's outline as every screen has room for."""
    width, shown = 0, ""
    for letter in outline(name):
        width += 2 if unicodedata.east_asian_width(letter) == "W" else 1
        if width <= SHOWN_WIDTH:
            shown += letter
    return shown


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "VARIATION SEL" in unicodedata.name(letter, "")
