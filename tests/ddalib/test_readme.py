import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_readme_runs_with_nothing_installed_and_light_methods_stay_light():
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "ddalib/README.md").read_text("utf-8"), re.S
    )
    light = "challenge_sensitive dynamic_scripting evolution level_switching outcome_sensitive "
    light += "script_scaling staircase ladder"
    code = "\n".join([*blocks, *(f"import ddalib.{name}" for name in light.split())])
    code = code.replace("runs=10", "runs=1, trials=1")
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"On target" in done.stdout
