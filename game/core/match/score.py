"""The score of a match, in rounds."""

from dataclasses import dataclass

from game.core.match.rounds import Outcome


@dataclass
class Score:
    """How one match stands.

    Attributes:
        number: Which match of a run it is, counted from 0.
        conceded: The player gave it up, which loses it whatever the rounds say.
    """

    most_rounds: int
    wins_needed: int | None
    number: int = 0
    played: int = 0
    won: int = 0
    lost: int = 0
    conceded: bool = False

    @property
    def decided(self) -> bool:
        """Whether a side has won as many rounds as a match needs."""
        return self.wins_needed is not None and max(self.won, self.lost) >= self.wins_needed

    @property
    def over(self) -> bool:
        return self.conceded or self.decided or self.played >= self.most_rounds

    @property
    def lead(self) -> int:
        """Above 0 if the player is winning the match, and below 0 if they are losing it."""
        return -1 if self.conceded else self.won - self.lost

    def add(self, outcome: Outcome) -> None:
        self.played += 1
        if outcome.winner == "player":
            self.won += 1
        elif outcome.winner == "opponent":
            self.lost += 1

    def next_match(self) -> "Score":
        return Score(self.most_rounds, self.wins_needed, self.number + 1)
