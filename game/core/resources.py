"""Where the shipped assets and data are."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel and the bundle carry both folders inside the package; a clone has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
DATA = _ROOT / "data"


def load_data(name: str) -> Any:
    """The contents of `data/NAME.yaml`."""
    return load_yaml(DATA / f"{name}.yaml")


def load_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
