"""Runs code in a program that has one more rules file."""

import os
import subprocess
import sys


def run_beside(package, rules, folder, code="import game.wars.game"):
    """As though a file with these rules lay beside the others of that package."""
    (folder / "added.py").write_text(rules)
    # The package is searched as the game is imported, so the folder must join it as it is made.
    start = f"""
from importlib.machinery import SourceFileLoader
plain = SourceFileLoader.exec_module
def exec_module(loader, module):
    plain(loader, module)
    if module.__name__ == {package!r}:
        module.__path__.append({str(folder)!r})
SourceFileLoader.exec_module = exec_module
"""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-B", "-c", start + code]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=300)
