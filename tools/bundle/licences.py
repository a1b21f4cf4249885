"""The licences of other people's work in the bundle, and the check that none is missing."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, version
from pathlib import Path

import msgspec
import yaml

from tools.bundle import ROOT, TITLE
from tools.bundle.versions import library_version

_TEXTS = ROOT / "packaging" / "licences"
_PREFACE = f"""\
{TITLE}'s own code and art are under the MIT licence, in sixgun-saloon.txt.

It is bundled with the work listed below, whose source we have not changed. Not every system's bundle
has every library.

The work under the LGPL is in files of its own, outside the program, and you may replace them with your
own builds. They are in the folder _internal, or on macOS in the app's Contents/Frameworks. pygame-ce is
the folder "pygame" there, in which a .py file is used in place of the .pyc file of the same name. The
others are shared libraries that pygame-ce comes with.

For each work under the LGPL or the MPL, the list gives the version in this bundle and where to get
its source.
"""


class Work(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    terms: str
    text: str = ""
    package: str = ""
    modules: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    source: str = ""
    version_of: str = ""


def works() -> list[Work]:
    return msgspec.convert(yaml.safe_load((_TEXTS / "index.yaml").read_bytes()), list[Work])


def unlisted(modules: Iterable[str], libraries: Iterable[str]) -> list[str]:
    """Those of these Python modules and shared libraries that are neither ours, nor Python's, nor in the index."""
    listed = works()
    packages = {"game", *sys.stdlib_module_names, *(module for work in listed for module in work.modules)}
    beginnings = tuple(beginning for work in listed for beginning in work.libraries)
    # sysconfig's data is Python's own, under a name that depends on the system.
    strangers = {name.partition(".")[0] for name in modules if not name.startswith("_sysconfig")} - packages
    names = {Path(library).name for library in libraries}
    return sorted(strangers | {name for name in names if not name.lower().removeprefix("lib").startswith(beginnings)})


def write_licences(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "sixgun-saloon.txt")
    lines = [_PREFACE]
    for work in works():
        name = f"{work.package}.txt" if work.package else work.text
        if name:
            shutil.copyfile(_text_file(work), folder / name)
        lines.append(f"{work.name}: {work.terms.removesuffix('.')}." + (f" See {name}." if name else ""))
        if work.source:
            lines.append(f"    {_version_and_source(work)}")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _version_and_source(work: Work) -> str:
    number = library_version(work.libraries[0], work.version_of) if work.libraries else version(work.version_of)
    return f"Version {number}. Source: {work.source}" if number else "It is not in this system's bundle."


def _text_file(work: Work) -> Path:
    if work.package:
        files = distribution(work.package).files or []
        places = [Path(file.locate()) for file in files if re.match("LICEN[CS]E|COPYING", file.name)]
    elif work.text == "python.txt":
        places = [Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    else:
        places = [_TEXTS / work.text]
    for place in places:
        if place.is_file():
            return place
    raise SystemExit(f"The licence of {work.name} was not found.")
