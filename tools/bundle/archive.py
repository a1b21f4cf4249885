"""Packing the bundle as each system's users expect it."""

import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from game import __version__
from tools.bundle import FOLDER


def pack(folder: Path, out: Path) -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = f"{FOLDER}-{__version__}-{system}-{platform.machine().lower()}"
    archive = out / f"{stem}.{'zip' if system in ('windows', 'macos') else 'tar.gz'}"
    if system == "windows":
        shutil.make_archive(str(out / stem), "zip", folder.parent, folder.name)
    elif system == "macos":
        # An app's signature depends on its symbolic links, which Python's zipfile would follow.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_for_anyone)
    return archive


def write_checksum(archive: Path) -> Path:
    """In the form that `sha256sum --check` reads."""
    path = archive.with_name(f"{archive.name}.sha256")
    path.write_bytes(f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n".encode())
    return path


def unpacked_size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if path.is_symlink() or path.is_file())


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Without the builder's name and umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
