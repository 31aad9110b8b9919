"""The table of the problems."""

from ..problem import Problem
from .find_path import FindPath
from .mirror_path import MirrorPath
from .shortest_path import ShortestPath

MIRROR, FIND, SHORTEST = MirrorPath(), FindPath(), ShortestPath()
PROBLEMS: dict[str, Problem] = {problem.name: problem for problem in (MIRROR, FIND, SHORTEST)}
