import subprocess
import sys

import pytest

from tests.store.kills import OPERATIONS, ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
@pytest.mark.parametrize("name", OPERATIONS)
def test_a_kill_at_any_step_leaves_the_old_state_or_the_new(name, tmp_path):
    code = "import sys, tests.store.kills as kills; print(kills.count_kills(*sys.argv[1:]))"
    command = [sys.executable, "-c", code, name, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.splitlines()[-1]) >= 3
