from game.catalog import GAMES
from game.core.match.setup import prepare
from game.modes.classroom.demonstrating.screen import DemoScreen


def demonstrate(arcade, name, *engines):
    setups = [prepare(GAMES[name], engine=engine, player="average") for engine in engines]
    arcade.app.push(DemoScreen(arcade.app, setups))
    return arcade.screen


def press(arcade, label):
    arcade.frames()
    arcade.click(*arcade.screen.toolbar.key_areas()[label].center)
