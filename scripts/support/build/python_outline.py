"""Prints what Python files define and import, without running them. It is a program of its own,
since a file can crash the parser or use up its memory.

Standard input is a list of paths in JSON. For each there is a line of JSON, with an `Outline`.
"""

from __future__ import annotations

import ast
import json
import sys
import traceback
from collections.abc import Container
from typing import NamedTuple

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Outline(NamedTuple):
    error: str
    imports: list[str]
    """Each module, such as `maze.search` or `.search`, and each name that is taken from one."""
    functions: dict[str, list[int]]
    """Such as `solve` or `Class.method`, each with how many arguments it can take."""
    is_program: bool


def outline(path: str) -> Outline:
    try:
        with open(path, "rb") as file:
            source = file.read()
        compile(source, path, "exec", dont_inherit=True)
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return Outline("".join(traceback.format_exception_only(type(error), error)), [], {}, True)
    functions = functions_in(tree.body, "")
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            functions |= functions_in(node.body, f"{node.name}.")
    imports = [node.name for node in ast.walk(tree) if isinstance(node, ast.alias)]
    froms = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    imports += ["." * node.level + (node.module or "") for node in froms]
    return Outline("", imports, functions, any(acts(node, functions) for node in tree.body))


def functions_in(body: list[ast.stmt], prefix: str) -> dict[str, list[int]]:
    found = {}
    for node in body:
        if isinstance(node, ast.FunctionDef):
            most = len(node.args.posonlyargs + node.args.args)
            found[prefix + node.name] = list(range(most - len(node.args.defaults), most + 1))
    return found


def acts(node: ast.stmt, functions: Container[str]) -> bool:
    """Whether it does more than define something. So does `answer = main()`."""
    if isinstance(node, (ast.Assign, ast.AnnAssign)):
        called = (one.func for one in ast.walk(node) if isinstance(one, ast.Call))
        return any(isinstance(one, ast.Name) and one.id in functions for one in called)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return not (is_docstring or isinstance(node, DEFINITIONS))


if __name__ == "__main__":
    for path in json.load(sys.stdin):
        print(json.dumps(outline(path)), flush=True)
