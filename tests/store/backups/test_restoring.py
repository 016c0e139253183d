from game.store.backups.restoring import move_in


def test_different_files_of_one_name_are_all_kept_and_the_same_one_only_once(tmp_path):
    own, arriving = tmp_path / "own", tmp_path / "arriving"
    for text in ("first", "second", "third", "first"):
        arriving.mkdir()
        (arriving / "a.txt").write_text(text)
        move_in(arriving, own)
    kept = {file.name: file.read_text() for file in own.iterdir()}
    assert kept == {"a.txt": "first", "a-2.txt": "second", "a-3.txt": "third"}
