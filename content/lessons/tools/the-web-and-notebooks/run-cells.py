"""Runs a notebook's cells on other ratings, and reports whether their mean comes out."""

import ast
import contextlib
import io
import json
import re
import sys
from pathlib import Path

OTHER_RATINGS, THEIR_MEAN = "[1, 2, 9, 10]", 5.5


def run_cell(source, variables):
    """Like a notebook, this prints the value of a cell's last line."""
    cell = ast.parse(re.sub(r"\[\s*4\s*,\s*5\s*,\s*3\s*\]", OTHER_RATINGS, source), "cell")
    last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, "cell", "exec"), variables)
    if last:
        print(eval(compile(ast.Expression(last.value), "cell", "eval"), variables))


def finds_mean(sources):
    variables = {}
    with contextlib.redirect_stdout(io.StringIO()) as output:
        for source in sources:
            run_cell(source, variables)
    printed = [float(number) for number in re.findall(r"\d+\.\d+", output.getvalue())]
    kept = [value for value in variables.values() if isinstance(value, float)]
    return THEIR_MEAN in printed + kept


try:
    report = {"findsMean": finds_mean(json.load(sys.stdin))}
except (Exception, SystemExit) as error:
    report = {"error": f"{type(error).__name__}: {error}"}
Path(sys.argv[1]).write_text(json.dumps(report))
