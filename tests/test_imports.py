"""Imports run one way: each folder may use only those before it, and nothing inside one imports in a circle.

Every import statement counts, also one inside a function or for type checking.
"""

import ast
from collections import defaultdict
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ORDER = [
    "protocol",
    "drivers",
    "trackers",
    "simulation",
    "evaluation",
    "benchmarks/bench",
    "service",
    "api",
    "training",
]


def file_of(name):
    """The file that defines a dotted name such as ("posewire", "drivers", "frame", "Camera")."""
    for end in range(len(name), 1, -1):
        path = ROOT.joinpath(*name[1:end])
        for file in (path.with_suffix(".py"), path / "__init__.py"):
            if file.is_file():
                return file.relative_to(ROOT)
    raise AssertionError(f"{'.'.join(name)} does not exist")


def imported_by(file):
    package = ("posewire", *file.parent.parts)
    for node in ast.walk(ast.parse((ROOT / file).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            names = [[*base, *(node.module.split(".") if node.module else ()), alias.name] for alias in node.names]
        else:
            continue
        yield from (file_of(name) for name in names if name[0] == "posewire")


@cache
def imports_in(folder):
    """Pairs of a file and a file that it imports."""
    files = [path.relative_to(ROOT) for path in (ROOT / folder).rglob("*.py")]
    pairs = sorted({(file, imported) for file in files for imported in imported_by(file)})
    assert pairs
    return pairs


@pytest.mark.parametrize("folder", ORDER)
def test_a_folder_imports_only_from_those_before_it(folder):
    allowed = ORDER[: ORDER.index(folder) + 1]
    wrong = [
        f"{file} imports {used}" for file, used in imports_in(folder) if not any(map(used.is_relative_to, allowed))
    ]
    assert wrong == []


@pytest.mark.parametrize("folder", ORDER)
def test_no_package_has_a_cycle_among_its_modules_and_subpackages(folder):
    # An import counts in the innermost package that holds both files, between the two members that they lie in.
    packages = defaultdict(lambda: defaultdict(dict))
    for file, used in imports_in(folder):
        if file != used:
            package = next(each for each in file.parents if used.is_relative_to(each))
            depth = len(package.parts)
            packages[package][file.parts[depth]][used.parts[depth]] = f"{file} imports {used}"
    cycles = []
    for members in packages.values():
        try:
            TopologicalSorter(members).prepare()
        except CycleError as error:
            cycle = error.args[1]
            cycles.append("; ".join(members[user][used] for used, user in pairwise(cycle)))
    assert not cycles, "\n".join(cycles)
