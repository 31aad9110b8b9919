"""How each course site names what is in its download, and the students in its gradebook."""

from __future__ import annotations

import re
from typing import NamedTuple


class Site(NamedTuple):
    name: str
    entry: re.Pattern[str]
    """A file or folder of the download. `student` and `id` say whose it is, and `file` what the
    student called it. A report whose name starts with `prefix` can be uploaded again."""
    id_header: str
    id_column: int
    """Where the ids are, if the gradebook's headers are in another language."""


CANVAS = Site(
    "Canvas",
    re.compile(
        r"""(?P<prefix>
            ( (?=(LATE_)?anon_) | (?P<student>\w*?)_ )
            (?P<late>LATE_)? (?P<id>\d+|anon_[^\W_]+)_ (\d+_|(?=(text|link)\.html$))
        ) (?P<file>.+)""",
        re.VERBOSE,
    ),
    id_header="ID",
    id_column=1,
)
MOODLE = Site(
    "Moodle",
    re.compile(
        r"(?P<prefix>(?P<student>[^_]*)_((?P<id>\d+)_)?assignsubmission_[a-z]+)_?(?P<file>.*)"
    ),
    id_header="Identifier",
    id_column=0,
)
BLACKBOARD = Site(
    "Blackboard",
    # Both the title and the username may hold `_`. Then only the receipt tells them apart.
    re.compile(
        r"""(?P<prefix> (?P<student>[^_]+_(?P<id>[^_]+)|.+?) )
            _attempt_(?P<attempt>\d{4}(-\d\d){5}) (_(?P<file>.+)|\.txt)""",
        re.VERBOSE,
    ),
    id_header="Username",
    id_column=2,
)
SITES = (MOODLE, BLACKBOARD, CANVAS)
"""Canvas comes last, since a name from another site may happen to fit it."""
