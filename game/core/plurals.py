"""Nouns that agree with a number."""


def plural(count: int, noun: str) -> str:
    return noun if count == 1 else noun + ("es" if noun.endswith("ch") else "s")


def counted(count: int, noun: str) -> str:
    return f"{count} {plural(count, noun)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
