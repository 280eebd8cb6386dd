import ast
import sys
from pathlib import Path

import rules

IMPURE = {"datetime", "io", "os", "pathlib", "secrets", "socket", "subprocess", "sys", "time"}


def imported():
    """Every dotted name that the package imports."""
    names = set()
    for path in Path(rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return names


def test_the_rules_import_only_the_standard_library_and_pydantic():
    packages = {name.partition(".")[0] for name in imported()}
    assert packages - sys.stdlib_module_names == {"rules", "pydantic", "pydantic_core"}
    assert packages & IMPURE == set()


def test_the_rules_never_reach_for_the_global_random_generator():
    assert {name for name in imported() if name.partition(".")[0] == "random"} == {"random.Random"}
