"""The students in a download, and the files that each handed in."""

from __future__ import annotations

import contextlib
import re
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PureWindowsPath

from ..base.errors import Mistake
from ..base.files import decode, read_input
from ..build import folders
from .sites import BLACKBOARD, CANVAS, MOODLE, SITES, Site

CANVAS_REPEAT = re.compile(r"-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^.]+$)")
"""Canvas adds this to a name that the student has uploaded before."""
MOST_RECEIPT_BYTES = 64 << 20
RECEIPT_NAME = re.compile(r".*?: (?P<name>.*) \((?P<id>.+)\)")
RECEIPT_FILE = re.compile(r"Original filename: (.+?)\s*\n\s*Filename: (.*\S)")


@dataclass
class Submission:
    name: str
    report_name: str
    files: dict[Path, str]
    """Each file or folder of the download, with the name that the student gave it."""
    site: Site | None = None
    id: str = ""
    late: str = ""
    """Empty if the site does not tell."""
    attempt: str = ""
    other_ids: tuple[str, ...] = ()
    """In Canvas's `team_2_101_9001_a.py`, either 2 or 101 may be the user."""

    def restored(self, scratch: Path) -> Path:
        """What the student handed in, under its own names and with its zips opened."""
        if not self.site:
            return next(iter(self.files))
        folder = scratch / "submission"
        folder.mkdir()
        for path, name in self.files.items():
            for file in folders.files_below(path) if path.is_dir() else [path]:
                if not file.is_symlink():
                    self.restore(file, folder / name / file.relative_to(path))
        files = folders.files_below(folder)
        loose = list(filter(folders.is_source, files))
        for archive in filter(folders.is_zip, files):
            open_in_place(archive, loose, scratch / "unpacked")
        return folder

    def restore(self, file: Path, target: Path) -> None:
        is_code = folders.is_source(target) or target.suffix.lower() == ".zip"
        if is_code and target.exists() and target.read_bytes() != file.read_bytes():
            rivals = [path.name for path, name in self.files.items() if name == target.name]
            raise Mistake(f"there are two versions of {target.name}: {' and '.join(rivals)}")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def open_in_place(archive: Path, loose: list[Path], spare: Path) -> None:
    """If it holds all the `loose` sources again, they go, or there would be two solvers."""
    folders.unpack(archive, spare)
    archive.unlink()
    inside = {(path.name, path.read_bytes()) for path in folders.files_below(spare)}
    if all((path.name, path.read_bytes()) in inside for path in loose):
        while loose:
            loose.pop().unlink()
    spare.rename(archive if archive.with_suffix("").exists() else archive.with_suffix(""))


@contextlib.contextmanager
def opened(download: Path, ours: Collection[Path]) -> Iterator[list[Submission]]:
    """`ours` are the teacher's own files, which may lie among the students'."""
    with tempfile.TemporaryDirectory(prefix="download-") as scratch:
        if folders.is_zip(download):
            extract(download, Path(scratch))
        elif not download.is_dir():
            raise Mistake(f"{download} is not a folder or a zip; give the one with the submissions")
        taken = {path.resolve() for path in ours}
        entries = [
            path
            for path in sorted(
                (download.resolve() if download.is_dir() else Path(scratch)).iterdir()
            )
            if path.resolve() not in taken and not is_litter(path)
        ]
        if not entries:
            raise Mistake(f"{download} holds no submissions")
        yield submissions(entries)


def is_litter(path: Path) -> bool:
    """A site's entry may start with a dot, which stands for the first name of one who has none."""
    is_hidden = path.name.startswith(".") and not of_a_site(path)
    return is_hidden or path.name.startswith(("._", "__MACOSX"))


def extract(download: Path, target: Path) -> None:
    """The limits on a zip are for each student's, and not for the whole class's."""
    try:
        with zipfile.ZipFile(download) as archive:
            for member in archive.infolist():
                with contextlib.suppress(UnicodeError):
                    if not member.flag_bits & folders.ZIP_NAME_IS_UTF_8:  # It may be, all the same.
                        member.filename = member.filename.encode("cp437").decode()
                archive.extract(member, target)
    except Exception as error:  # noqa: BLE001
        # Each way of packing has its own kinds of error.
        raise Mistake(f"cannot unpack {download}: {error}") from None


def submissions(entries: list[Path]) -> list[Submission]:
    """An entry that fits no site gets a row of its own, so that no student is overlooked."""
    attempts: dict[tuple[str, str, str], Submission] = {}
    others: dict[str, Path] = {}
    for path in entries:
        if one := of_a_site(path):
            attempts.setdefault((one.name, one.id, one.attempt), one).files.update(one.files)
        else:
            others[path.name] = path
    for one in attempts.values():
        if one.site is BLACKBOARD:
            read_receipt(one, others)
    last = {key[:2]: attempts[key] for key in sorted(attempts)}
    alone = (Submission(name, f"{name}.txt", {path: name}) for name, path in others.items())
    return [*last.values(), *alone]


def of_a_site(path: Path) -> Submission | None:
    """Only Moodle's download holds folders."""
    for site in SITES:
        if (found := site.entry.fullmatch(path.name)) and (site is MOODLE or not path.is_dir()):
            parts = found.groupdict("")
            name, report = (
                parts["student"] or parts["id"],
                f"{parts['prefix'].rstrip('_')}_feedback.txt",
            )
            one = Submission(name, report, {path: parts["file"]}, site, parts["id"])
            one.attempt = parts.get("attempt", "")
            if site is CANVAS:
                one.late = "yes" if parts["late"] else "no"
                one.files[path] = CANVAS_REPEAT.sub("", parts["file"])
                numbers = takewhile(str.isdecimal, path.name[found.end("id") + 1 :].split("_"))
                one.other_ids = tuple(numbers)[:-1]
            return one
    return None


def read_receipt(one: Submission, unowned: dict[str, Path]) -> None:
    """It names the student, and lists even files whose names Blackboard has mangled. It also holds
    the student's comment, so it can claim no file that has another owner."""
    for receipt in [path for path, name in one.files.items() if not name]:
        del one.files[receipt]
        text = decode(read_input(receipt, MOST_RECEIPT_BYTES))
        if student := RECEIPT_NAME.match(text):
            one.name, one.id = student["name"], student["id"]
        for original, saved in RECEIPT_FILE.findall(text):
            own = {path.name: path for path in one.files}
            if path := own.get(saved) or unowned.pop(saved, None):
                one.files[path] = PureWindowsPath(original).name
