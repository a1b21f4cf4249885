"""`sixgun`, installed by pip into an empty environment and started far from the source. pip needs its index."""

import shutil
import subprocess
import sys

import pytest

from game import __version__
from tools.bundle import ROOT

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True)


def wheel(source):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", source.parent, source)
    return source.parent / f"sixgun_saloon-{__version__}-py3-none-any.whl"


def git_url(source):
    """A repository of the files as they are now, committed or not, less whatever .gitignore hides."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    run("git", "init", "--quiet", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    run("git", *author, "commit", "--quiet", "--no-verify", "--message=Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_it_finds_its_assets_and_plays(start, tmp_path, package):
    source, environment = tmp_path / "source", tmp_path / "environment"
    for name in ("game", "assets", "data"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    run(*PIP, "--python", environment / "bin" / "python", "install", "--no-compile", package(source))
    shutil.rmtree(source)

    you = start(environment / "bin" / "sixgun")
    you.look()
    you.choose("free-play", "no-lesson")
    you.deal(2)
    you.take_hint()
    you.play(most=3)
    you.quit()
