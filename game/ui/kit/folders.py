"""Where words and pictures are looked for."""

from pathlib import Path

from game.core.resources import ASSETS, DATA

# A game that lives outside the package adds its folder, with `lang/CODE/*.yaml` and `sprites/` in it.
EXTRA: list[Path] = []


def sprite_file(name: str) -> Path:
    paths = [folder / "sprites" / f"{name}.svg" for folder in EXTRA]
    return next((path for path in paths if path.is_file()), ASSETS / "sprites" / f"{name}.svg")


def language_files(language: str) -> list[Path]:
    """An outside game's English stands in for a language that it lacks."""
    extra = [folder / "lang" / code for folder in EXTRA for code in dict.fromkeys(("en", language))]
    return [path for folder in (DATA / "lang" / language, *extra) for path in sorted(folder.glob("*.yaml"))]
