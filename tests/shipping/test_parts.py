"""Parts of the bundle that no Linux build exercises."""

import ast
import re
import struct
import sys
from io import BytesIO

import pygame
import yaml

from tools.bundle import ROOT, contents, icons, licences

# The libraries in pygame-ce 2.5.8's wheels for the other two systems.
WINDOWS = """
    SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll freetype.dll libjpeg-62.dll libogg-0.dll libopus-0.dll
    libopusfile-0.dll libpng16-16.dll libtiff-5.dll libwavpack-1.dll libwebp-7.dll libwebpdemux-2.dll libxmp.dll
"""
MACOS = """
    libFLAC.14.0.0 libSDL2-2.0.0 libSDL2_image-2.0.0.800.12 libSDL2_mixer-2.0.0.800.2 libSDL2_ttf-2.0.0.2400.0
    libbrotlicommon.1.2.0 libbrotlidec.1.2.0 libfluidsynth.3.5.6 libfreetype.6 libharfbuzz.0 libjpeg.62.4.0 libmpg123.0
    libogg.0.8.6 libopus.0 libopusfile.0 libpng16.16.58.0 libsharpyuv.0.1.2 libsndfile.1.0.37 libtiff.6.3.0
    libvorbis.0.4.9 libvorbisenc.2.0.12 libvorbisfile.3.3.8 libwavpack.1 libwebp.7.2.0 libwebpdemux.2.0.17
    libxmp.4.7.2 libz.1.3.1.zlib-ng
"""


def side_of(png):
    width, height = pygame.image.load(BytesIO(png), "icon.png").size
    assert width == height
    return width


def test_the_other_systems_libraries_have_licences():
    assert licences.unlisted([], [*WINDOWS.split(), *(f"{name}.dylib" for name in MACOS.split())]) == []


def test_what_has_no_licence_is_named():
    found = licences.unlisted(["json.decoder", "game.cli", "yaml", "numpy.linalg"], ["libz.so.1", "a/libzstd.so.1"])
    assert found == ["libzstd.so.1", "numpy"]


def test_what_is_under_the_lgpl_has_a_version_and_a_source(tmp_path):
    licences.write_licences(tmp_path)
    text = (tmp_path / "README.txt").read_text(encoding="utf-8")
    copyleft = [work.name for work in licences.works() if re.search("LGPL|MPL", work.terms)]
    assert {"pygame-ce", "FluidSynth", "libsndfile", "libxmp", "mpg123"} <= set(copyleft)
    absent = ("FluidSynth", "libsndfile", "mpg123") if sys.platform == "win32" else ()
    for name in copyleft:
        line = "It is not in" if name in absent else r"Version \d+\.\d+\.\d+\. Source: https://"
        assert re.search(rf"^{name}: .*\n    {line}", text, re.MULTILINE), name
    assert f"Version {pygame.version.ver}." in text


def test_the_readme_says_what_to_click_at_each_systems_warning():
    text = (ROOT / "packaging" / "README.txt").read_text(encoding="utf-8")
    assert all(words in text for words in ("More info", "Run anyway", "Privacy & Security", "Open Anyway"))


def test_the_workflow_builds_for_both_macs_with_runners_and_actions_that_last():
    jobs = yaml.safe_load((ROOT / ".github" / "workflows" / "bundle.yml").read_bytes())["jobs"]
    systems = jobs["bundle"]["strategy"]["matrix"]["system"]
    assert {"macos-latest", "macos-15-intel"} <= set(systems) and "ubuntu-22.04" not in systems
    past_node_20 = {"actions/checkout": 5, "actions/setup-python": 6, "actions/upload-artifact": 6}
    for action, version in (
        step["uses"].split("@v") for job in jobs.values() for step in job["steps"] if "uses" in step
    ):
        assert int(version) >= past_node_20[action]


def test_the_windows_icon_lists_its_pictures_truly():
    data = icons.ico()
    reserved, kind, count = struct.unpack_from("<3H", data)
    assert (reserved, kind) == (0, 1)
    entries = struct.iter_unpack("<B7x2I", data[6 : 6 + 16 * count])
    sides = {side or 256: side_of(data[offset : offset + size]) for side, size, offset in entries}
    assert list(sides) == list(sides.values())
    assert {16, 32, 48, 256} <= set(sides)


def test_the_mac_icon_lists_its_pictures_truly():
    data = icons.icns()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    sides, rest = {}, data[8:]
    while rest:
        kind, size = struct.unpack_from(">4sI", rest)
        sides[kind], rest = side_of(rest[8:size]), rest[size:]
    assert sides.items() >= {b"ic07": 128, b"ic08": 256, b"ic10": 1024}.items()


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (package + alias.name for alias in node.names)


def test_the_game_imports_nothing_that_the_bundle_leaves_out():
    left_out = tuple(f"{name}." for name in contents.excluded_modules())
    imports = {(path.name, name) for path in (ROOT / "game").rglob("*.py") for name in imports_of(path)}
    assert ("cards.py", "pygame.transform.rotozoom") in imports
    assert [(file, name) for file, name in imports if f"{name}.".startswith(left_out)] == []
