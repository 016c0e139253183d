"""The five agents as the menus show them."""

from functools import partial

from game.core.plugins.game_entry import EngineInfo
from game.fighter.content.model_card import model_note
from game.fighter.content.state_names import BASELINE

_SLIDERS = ("player_state.iterations", "player_state.exploration", "search.delay_ticks")
_AIMS = {
    "challenge": "you feel challenged",
    "competence": "you feel capable",
    "valence": "your mood is good",
    "flow": "you are absorbed",
}

PLAYER_STATE_ENGINES = (
    EngineInfo(
        BASELINE,
        "Keeps health close: the baseline for the four agents that follow.",
        ("outcome.band", *_SLIDERS),
        title="Ignores your feelings",
    ),
    *(
        EngineInfo(
            state,
            f"Searches for the move after which a model predicts that {aim}.",
            _SLIDERS,
            partial(model_note, state),
            title=f"Aims for {'good mood' if state == 'valence' else state}",
        )
        for state, aim in _AIMS.items()
    ),
)
