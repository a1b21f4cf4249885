"""Tests, builds and plays the Windows bundle under Wine, which shows the Windows code paths but not Windows itself."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
