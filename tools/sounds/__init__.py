"""The synthesiser behind assets/sounds: `python -m tools.sounds` rebuilds every file from its seed."""
