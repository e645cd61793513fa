import os
import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """Keeps the tests out of the user's tables and games."""
    home = tmp_path_factory.mktemp("home")
    for kind in ("CACHE", "DATA", "CONFIG"):
        os.environ[f"XDG_{kind}_HOME"] = str(home / kind.lower())


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the `thayam` command that the wheel has installed."""

    def run(*words, input=""):
        program = Path(sysconfig.get_path("scripts")) / "thayam"
        return subprocess.run(
            [program, *words], input=input, capture_output=True, encoding="utf-8", check=False
        )

    return run
