"""Builds the bundle that runs with no Python installed. build.spec takes its parts from here."""

import os
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

ROOT = Path(__file__).resolve().parents[2]
TITLE = "Sixgun Saloon"
PROGRAM = "sixgun"
FOLDER = "sixgun-saloon"
