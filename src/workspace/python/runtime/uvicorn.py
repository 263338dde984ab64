"""Lets a project `import uvicorn`. The sandbox's server is the `uvicorn` shell command."""


def run(*_args, **_kwargs):
    raise SystemExit(
        "uvicorn.run() is not modelled in this sandbox. Use the command: uvicorn module:app"
    )
