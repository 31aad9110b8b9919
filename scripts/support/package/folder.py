"""Writes a package into its folder, and loses nothing that its admin has added or changed."""

from __future__ import annotations

import hashlib
from pathlib import Path

from ..base.errors import Mistake
from ..base.files import write_whole
from . import settings

MANIFEST = "generated.sha256"
"""The files that were written, as sha256sum lists them. The format allows no hidden file."""
PARTIAL = "generated.partial"
"""Each file is written under this name and then renamed, so that none is ever half there."""


class Update:
    """A package's new files, by name, and what they replace. Only `write` changes the folder."""

    def __init__(self, folder: Path, files: dict[str, bytes]) -> None:
        self.folder, self.files = folder, files
        self.present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
        self.listed = read_manifest(folder / MANIFEST)
        self.ours = {name for name in self.present if self.is_ours(name)}
        others = sorted(self.present.keys() - self.ours)
        if others and MANIFEST not in self.present:
            raise Mistake(f"{folder} was not written by this script; give another DIR")
        for name in others:
            if self.is_in_the_way(name):
                raise Mistake(refusal(folder, name))

    def is_ours(self, name: str) -> bool:
        """Whether the file holds nothing but what a run of the script wrote."""
        path = self.present[name]
        if path.is_symlink() or not path.is_file():
            return False
        if name in (MANIFEST, PARTIAL):
            return True
        if name not in self.listed and name not in self.files:
            return False
        data = path.read_bytes()
        if digest(data) == self.listed.get(name):
            return True
        if name == settings.NAME:
            unlicensed = settings.with_admins_entries(data, [])
            return unlicensed == self.files[name] or digest(unlicensed) == self.listed.get(name)
        return data == self.files.get(name)

    def is_in_the_way(self, name: str) -> bool:
        if name in (MANIFEST, PARTIAL) or name in self.files:
            return True
        path = self.present[name]
        if path.is_dir() and not path.is_symlink():
            return False
        must_be_a_folder = any(file.startswith(f"{name}/") for file in self.files)
        # An edited case that now has another number would be left behind without its other half.
        return must_be_a_folder or name in self.listed

    def keep_or_set_rights(self, licence: str | None, owner: str | None) -> None:
        """Gives the new problem.yaml the admin's entries of the old, but for those given here."""
        path, fresh = self.folder / settings.NAME, self.files[settings.NAME]
        kept = settings.admins_entries(path.read_bytes()) if path.exists() else []
        admins = settings.with_rights(kept, licence, owner)
        if settings.is_owned_and_public(admins):
            raise Mistake(f"{path} cannot have both a rights_owner and the license 'public domain'")
        self.files[settings.NAME] = settings.with_admins_entries(fresh, admins)

    def write(self) -> None:
        """Wherever this is interrupted, the licence is kept and each file is known as ours."""
        for name in self.ours - {MANIFEST, settings.NAME}:
            self.present[name].unlink()
        listing = "".join(f"{digest(data)}  {name}\n" for name, data in sorted(self.files.items()))
        first = {settings.NAME: self.files[settings.NAME], MANIFEST: listing.encode()}
        for name, data in {**first, **self.files}.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.folder / name, data, self.folder / PARTIAL)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_manifest(path: Path) -> dict[str, str]:
    """The digest of each file, by its name."""
    lines = path.read_text("utf-8", errors="replace").splitlines() if path.is_file() else []
    return {name: listed for listed, _, name in (line.partition("  ") for line in lines)}


def refusal(folder: Path, name: str) -> str:
    advice = "move it away"
    if name == settings.NAME:
        advice = "undo each edit but the licence, or move it away and give --license"
    return f"{folder / name} is not as this script wrote it; {advice}, or give another DIR"
