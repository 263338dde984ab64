"""Starts the learner's app, and reports what it does."""

import ast
import json
import sys
from pathlib import Path

from fastapi.testclient import TestClient

MAIN = Path("src/learnpath/main.py")


def unused_imports(tree):
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    imported = [
        alias.asname or alias.name.split(".")[0]
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        and getattr(node, "module", None) != "__future__"
        for alias in node.names
    ]
    return [name for name in imported if name != "*" and name not in used]


def get(app, path):
    response = TestClient(app, raise_server_exceptions=False).get(path)
    return {"status": response.status_code, "body": response.text}


def inspect():
    tree = ast.parse(MAIN.read_bytes(), MAIN.name)
    from learnpath.main import app

    return {
        "health": get(app, "/health"),
        "version": get(app, "/version"),
        "title": str(app.title),
        "unusedImports": unused_imports(tree),
    }


try:
    report = inspect()
except (Exception, SystemExit) as error:
    report = {"error": f"{type(error).__name__}: {error}"}
Path(sys.argv[1]).write_text(json.dumps(report))
