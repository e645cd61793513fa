import importlib.metadata
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import thayam
from games import PROJECT


def test_the_command_plays_and_gives_its_exit_status(command):
    assert command("--version").stdout.split() == ["thayam", thayam.__version__]
    assert "1/0:1" in command("--throws", "1,2", input="roll\nmove 1\nposition\n").stdout
    assert json.loads(command("arena", "hunter", "easy", "--games", "4", "--json").stdout)["games"] == 4
    assert [command(*words).returncode for words in (["check", "none.toml"], ["--nonsense"])] == [1, 2]


def test_it_needs_only_numpy():
    required = [line for line in importlib.metadata.requires("thayam") if "extra" not in line]
    assert [re.match(r"\w+", line)[0] for line in required] == ["numpy"]
    code = """import sys
sys.modules["pyspiel"] = None
import thayam
assert "gymnasium" not in sys.modules
thayam.openspiel"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "its extra [openspiel]" in run.stderr


@pytest.mark.parametrize("page", ["python.md", "python-reference.md"])
def test_the_manuals_examples_run(page):
    blocks = re.findall(
        r"```python\n(.*?)```", (PROJECT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )
    assert blocks
    exec("\n".join(blocks), {})


def test_the_learner_nears_perfect_play_and_beats_hunter():
    environment = {**os.environ, "MPLBACKEND": "agg", "OMP_NUM_THREADS": "1"}
    said = subprocess.check_output(
        [sys.executable, PROJECT / "examples/learner.py"], env=environment, text=True
    )
    distances = [float(points) for points in re.findall(r"gives away (\S+) points", said)]
    rates = {name: float(rate) for name, rate in re.findall(r"(\w+) wins (\S+)%", said)}
    assert 0 < distances[-1] < 0.4 * distances[0]
    assert rates["hunter"] < rates["learner"] < rates["perfect"]
    assert Path("learner.png").read_bytes().startswith(b"\x89PNG")
