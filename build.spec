# The one-folder bundle, for whichever of Linux, Windows and macOS runs it. `python run.py bundle` also packs it.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from tools.bundle import FOLDER, PROGRAM, ROOT, TITLE, contents, identity, licences

work = Path(workpath)
licences.write_licences(work / "licences")
icon = identity.icon_file(work)

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[*contents.data_files(), (str(work / "licences"), "licences")],
    hiddenimports=contents.own_modules(),
    excludes=contents.excluded_modules(),
    # The LGPL lets a player replace pygame, so its modules are files of their own, not packed into the program.
    module_collection_mode={"pygame": "pyc"},
)
binaries, datas = contents.trimmed(found.binaries), contents.trimmed(found.datas)

modules = [name for name, _, _ in found.pure]
libraries = [name for name, _, kind in binaries if kind == "BINARY"]
if unlisted := licences.unlisted(modules, libraries):
    raise SystemExit(f"Exclude these in tools/bundle/contents.py, or list them in packaging/licences: {unlisted}")

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=PROGRAM,
    console=False,
    icon=icon,
    version=identity.windows_version() if sys.platform == "win32" else None,
    upx=False,  # packed programs draw virus warnings
)
folder = COLLECT(program, contents.stripped(binaries, work / "stripped"), datas, name=FOLDER, upx=False)

if sys.platform == "darwin":
    BUNDLE(folder, name=f"{TITLE}.app", icon=icon, bundle_identifier=FOLDER, info_plist=identity.mac_properties())
