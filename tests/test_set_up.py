"""The script that sets the project up."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / ".ci" / "start.py"


def test_an_older_python_is_told_how_to_get_a_newer_one(monkeypatch):
    main = runpy.run_path(str(SCRIPT))["main"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 11, 7))
        with pytest.raises(SystemExit) as refusal:
            main([])
    assert "needs Python 3.15 or newer, and this is 3.11." in refusal.value.code
    assert "uv python install 3.15" in refusal.value.code


def test_a_venv_that_another_python_made_is_not_used(tmp_path, monkeypatch):
    (tmp_path / ".ci").mkdir()
    venv_is_ours = runpy.run_path(shutil.copy(SCRIPT, str(tmp_path / ".ci")))["venv_is_ours"]
    assert not venv_is_ours()
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    assert venv_is_ours()
    monkeypatch.setattr(sys, "version", "3.16.0")
    assert not venv_is_ours()
