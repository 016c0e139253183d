from game.shell.ui.text import keyed, rendered, unkeyed, width_of, wrap


def test_a_key_in_a_sentence_is_drawn_as_a_keycap_that_is_never_split(arcade):
    sentence = f"Press {keyed('I')} or {keyed('Left stick')} now"
    assert unkeyed(sentence) == "Press [I] or [Left stick] now"
    assert rendered(sentence).get_width() == width_of(sentence)
    assert width_of(keyed("I")) > 3 * width_of("I")
    lines = wrap(sentence, width_of(keyed("Left stick")) + 2)
    assert "[Left stick]" in map(unkeyed, lines)
