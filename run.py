"""Play, test, check or bundle Sixgun Saloon with nothing installed but Python 3.11 or later.

    python run.py [ARGS]         open the game; ARGS go to `sixgun`
    python run.py test [ARGS]    run the tests; ARGS go to pytest
    python run.py check          run ruff, mypy and import-linter
    python run.py bundle         build the archive and its checksum in dist/

What each needs is installed into .venv beside this file, and again whenever pyproject.toml changes.
"""

# An older Python must be able to read this far, to be told that it is too old.
from __future__ import annotations

import sys

INTERRUPTED = 130

try:
    import hashlib
    import os
    import subprocess
    from pathlib import Path
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST = (3, 11)


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit(f"Sixgun Saloon needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    command, rest = words[0] if words else "", words[1:]
    if command == "test":
        install("test")
        return call(PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *rest)
    if command == "check":
        install("lint")
        return check()
    if command == "bundle":
        install("bundle")
        return call(PYTHON, "-m", "tools.bundle", *rest)
    install()
    # The user's own folder, since the arguments may name files in it.
    game = [str(PYTHON), str(ROOT / "main.py"), *words]
    if os.name != "nt":
        os.execv(PYTHON, game)  # in place of this process, so that signals and open pipes reach the game
    return subprocess.call(game)


def check() -> int:
    """Runs every check, so that one failure does not hide the next."""
    statuses = [
        call(PYTHON, "-m", "ruff", "check"),
        call(PYTHON, "-m", "ruff", "format", "--check"),
        call(PYTHON, "-m", "mypy"),
        call(SCRIPTS / "lint-imports", "--no-logo"),
    ]
    return int(any(statuses))


def install(extra: str = "") -> None:
    # An environment holds absolute paths, so it does not survive a move of the clone.
    place = f"{ROOT}\n{sys.version}"
    if not (PYTHON.exists() and is_stamped("place", place)):
        create_environment()
        stamp("place", place)
    name, project = extra or "game", (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    if is_stamped(name, project):
        return
    print(f"Installing the {name} packages into {VENV} ...", file=sys.stderr, flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Standard output is kept for the command's own, which may be JSON.
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install the packages, for the reason above. The first run needs the network.")
    stamp("game", project)
    stamp(name, project)


def create_environment() -> None:
    if Path(sys.prefix).resolve() == VENV.resolve():
        return  # started by the environment's own Python, which must not be cleared from under it
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        sys.exit(f"Python could not create {VENV}. On Debian and Ubuntu it needs the package python3-venv.")


def is_stamped(name: str, text: str) -> bool:
    path = VENV / f"{name}.stamp"
    return path.is_file() and path.read_bytes() == digest(text)


def stamp(name: str, text: str) -> None:
    (VENV / f"{name}.stamp").write_bytes(digest(text))


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest().encode("ascii")


def call(*command: str | Path) -> int:
    return subprocess.call([str(word) for word in command], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
