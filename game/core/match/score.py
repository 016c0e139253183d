"""The score of a match, in rounds."""

from dataclasses import dataclass

from game.core.match.rounds import Outcome

# In one round. A judgement: more than life interrupts, and too few to play by pauses.
MOST_PAUSES = 10


@dataclass
class Score:
    """How one match stands.

    Attributes:
        number: Which match of a run it is, counted from 0.
        conceded: The player gave it up, which loses it whatever the rounds say.
        pauses: How often a person stopped the round under way.
        slowed: They stopped some round so often that they had time to think that the rules deny.
    """

    most_rounds: int
    wins_needed: int | None
    number: int = 0
    played: int = 0
    won: int = 0
    lost: int = 0
    conceded: bool = False
    pauses: int = 0
    slowed: bool = False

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

    def note_pause(self) -> None:
        self.pauses += 1
        self.slowed = self.slowed or self.pauses > MOST_PAUSES

    def add(self, outcome: Outcome) -> None:
        self.played, self.pauses = self.played + 1, 0
        if outcome.winner == "player":
            self.won += 1
        elif outcome.winner == "opponent":
            self.lost += 1

    def next_match(self) -> "Score":
        return Score(self.most_rounds, self.wins_needed, self.number + 1)
