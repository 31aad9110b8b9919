"""problem.yaml, the one file of a package that has two writers.

The judge's admin owns the licence, the credits and any comment, and an update carries them over as
they were typed. The script owns the rest. An entry is a top-level line, with the lines that are
indented under it.
"""

from __future__ import annotations

import json
import re

NAME = "problem.yaml"
LICENSES = ("unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission")
"""All that the package format allows."""
ADMINS_KEYS = ("license", "rights_owner", "author", "source_url", "keywords")


def entries(yaml: bytes) -> list[str]:
    text = yaml.decode("utf-8-sig", errors="surrogateescape").replace("\r\n", "\n")
    return [entry.rstrip() + "\n" for entry in re.split(r"(?m)^(?=\S)", text) if entry.strip()]


def key(entry: str) -> str:
    return entry.partition(":")[0].rstrip()


def is_admins(entry: str) -> bool:
    return key(entry) in ADMINS_KEYS or entry.startswith("#")


def admins_entries(yaml: bytes) -> list[str]:
    return [entry for entry in entries(yaml) if is_admins(entry)]


def with_admins_entries(yaml: bytes, admins: list[str]) -> bytes:
    """The script's entries of `yaml`, with `admins` under the source."""
    if "license" not in map(key, admins):
        admins = ["license: unknown\n", *admins]
    merged = []
    for entry in entries(yaml):
        if not is_admins(entry):
            merged.append(entry)
        if key(entry) == "source":
            merged += admins
    return "".join(merged).encode(errors="surrogateescape")


def with_rights(admins: list[str], licence: str | None, owner: str | None) -> list[str]:
    """`admins`, with the licence and its owner replaced where they are given."""
    if licence:
        others = [entry for entry in admins if key(entry) != "license"]
        admins = [f"license: {licence}\n", *others]
    if owner:
        others = [entry for entry in admins if key(entry) != "rights_owner"]
        # A string of JSON is one of YAML too.
        admins = [*others, f"rights_owner: {json.dumps(owner, ensure_ascii=False)}\n"]
    return admins


def is_owned_and_public(admins: list[str]) -> bool:
    """Kattis's tools refuse an owner for a problem in the public domain."""
    is_public = any(re.match(r"license *:\W*public domain", entry) for entry in admins)
    return is_public and "rights_owner" in map(key, admins)
