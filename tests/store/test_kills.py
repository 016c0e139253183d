import subprocess
import sys

import pytest

from tests.store.kills import OPERATIONS, ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
@pytest.mark.parametrize("name", OPERATIONS)
def test_a_kill_at_any_step_leaves_the_old_state_or_the_new(name):
    command = [sys.executable, "-m", "tests.store.kills", "quick", name]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.splitlines()[-1].split(": ")[1].split()[0]) >= 3
