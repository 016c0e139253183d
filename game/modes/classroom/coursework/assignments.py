"""The assignments by name, in the order in which a course takes them."""

from game.modes.classroom.coursework.papers import demediuk, garcia, hoffmann, moon, silva

PAPERS = {
    each.ASSIGNMENT.name: each.ASSIGNMENT for each in (silva, garcia, hoffmann, demediuk, moon)
}
OPEN, OPEN_TITLE, OPEN_GAME = "open", "Beat adaptive on the fairness tests", "fighter"
NAMES = (*PAPERS, OPEN)
