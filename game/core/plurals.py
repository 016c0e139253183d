"""Nouns that agree with a number."""


def plural(count: int, noun: str) -> str:
    return noun if count == 1 else noun + ("es" if noun.endswith("ch") else "s")


def counted(count: int, noun: str) -> str:
    return f"{count} {plural(count, noun)}"
