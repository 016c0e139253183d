"""How a simulated person's traits vary with their skill."""

Trait = tuple[float, float]  # its value at skill 0, and at skill 1


def at_skill(trait: Trait, skill: float) -> float:
    """A trait's value. Equal steps of skill change it by equal factors."""
    least, most = trait
    return float(least * (most / least) ** skill)
