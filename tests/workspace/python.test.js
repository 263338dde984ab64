import { describe, expect, test } from 'vitest';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';
import { nodePythonHost } from '../../src/workspace/python/node-host.ts';
import { readReply } from '../../src/workspace/python/reply.ts';
import { workspaceWith } from '../support/workspace.js';

const APP = `from contextlib import asynccontextmanager

from fastapi import BackgroundTasks, FastAPI, Header, WebSocket
from pydantic import BaseModel

seen = []


@asynccontextmanager
async def lifespan(app):
    seen.append("up")
    yield


app = FastAPI(lifespan=lifespan)


class Item(BaseModel):
    size: int


@app.post("/items", status_code=201)
def add(item: Item, tasks: BackgroundTasks, x_who: str = Header("nobody")):
    tasks.add_task(seen.append, item.size)
    return {"who": x_who}


@app.get("/seen")
async def list_seen():
    return seen


@app.websocket("/echo")
async def echo(socket: WebSocket):
    await socket.accept()
    await socket.send_text(await socket.receive_text())
`;

const TESTS = `from fastapi.testclient import TestClient

from app import app


def test_lifespan_tasks_and_validation():
    with TestClient(app) as client:
        assert client.post("/items", json={"size": 3}).status_code == 201
        assert client.post("/items", json={"size": "big"}).status_code == 422
        assert client.get("/seen").json() == ["up", 3]


def test_websocket():
    with TestClient(app).websocket_connect("/echo") as socket:
        socket.send_text("hi")
        assert socket.receive_text() == "hi"
`;

test('under CI, the wheels must be there', () => {
  expect(hasWheels() || process.env.CI !== 'true').toBe(true);
});

test.each(['/lib/x', '/a/../b', 'relative'])('a reply that writes to %s is discarded', (path) => {
  const reply = (path) => ({ stdout: '', stderr: '', outcome: {}, changes: [[path, null]] });
  expect([readReply(reply(path)), readReply(reply('/tmp/a'))]).toEqual([
    undefined,
    reply('/tmp/a'),
  ]);
});

describe.skipIf(!hasWheels())('Python', () => {
  test.each([
    ['python a.py 7', '7\n'],
    ['python3 -m a 8 | tr 8 9', '9\n'],
    ['echo "print(1 + 1)" | python', '2\n'],
    ['uv run python -c "raise SystemExit(3)" || echo $?', '3\n'],
    ['echo é | python -c "print(input().upper())"', 'É\n'],
  ])('%s', async (line, stdout) => {
    expect(
      await workspaceWith({ 'a.py': '\uFEFFimport sys\r\nprint(sys.argv[1])\r\n' }).sh(line),
    ).toMatchObject({ stdout, stderr: '' });
  });

  test('a syntax error gives the real traceback', async () => {
    expect(await workspaceWith({ 'a.py': 'def f(:\n' }).sh('python a.py')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/a\.py", line 1.*SyntaxError/s),
    });
  });

  test('what it writes and deletes reaches the workspace', async () => {
    const { sh } = workspaceWith({ old: '' });
    expect(
      (
        await sh(
          `python -c "import os; os.remove('old'); open('new', 'w').write('hi')" && ls && cat new`,
        )
      ).stdout,
    ).toBe('new\nhi');
  });

  test('TestClient tests pass unmodified, and the next run sees an edit', async () => {
    const { sh } = workspaceWith({ 'app.py': APP, 'test_app.py': TESTS });
    expect((await sh('uv run pytest -q')).stdout).toContain('2 passed');
    expect(await sh('sed -i s/201/200/ app.py && pytest -q')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('assert 200 == 201'),
    });
  });

  test('the libraries have loaded before any command’s time limit starts', async () => {
    const workspace = workspaceWith({ 'app.py': APP, 'test_app.py': TESTS });
    workspace.hosts = { ...workspace.hosts, python: nodePythonHost() };
    const loaded = async () =>
      (await workspace.sh('python -c "import sys; print(*sys.modules)"')).stdout.split(/\s/);

    const atStart = await loaded();
    expect((await workspace.sh('pytest -q')).stdout).toContain('2 passed');
    expect((await loaded()).filter((name) => !atStart.includes(name))).toEqual([]);
  });

  test('curl talks to a server that keeps its state until it is stopped', async () => {
    const { sh, jobs } = workspaceWith({ 'app.py': APP });
    await sh('uv run uvicorn app:app --port 8001 &');
    const posted = await sh(
      `curl -si -X POST localhost:8001/items -H 'X-Who: me' -H 'Content-Type: application/json' -d '{"size": 2}'`,
    );
    expect(posted.stdout).toMatch(/^HTTP\/1.1 201 Created.*\{"who":"me"\}$/s);
    expect((await sh('curl -s localhost:8001/seen')).stdout).toBe('["up",2]');
    jobs.stopAll();
    await jobs.find('job-1').done;
    expect((await sh('curl localhost:8001/seen')).exitCode).toBe(7);
    expect((await sh('curl https://example.com')).exitCode).not.toBe(0);
  });

  test('ruff reads the project’s settings', async () => {
    const { sh } = workspaceWith({
      'a.py': 'import os\n',
      'pyproject.toml': '[tool.ruff.lint]\nselect = ["F"]\n',
    });
    expect(await sh('ruff check .')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('a.py:1:8: F401'),
    });
    expect((await sh('echo > a.py && uv run ruff check')).stdout).toBe('All checks passed!\n');
  });

  test('an endless loop is interrupted or, failing that, killed, and the next command works', async () => {
    const workspace = workspaceWith({
      'stubborn.py':
        'while True:\n    try:\n        while True: pass\n    except BaseException: pass\n',
    });
    workspace.hosts = {
      ...workspace.hosts,
      python: nodePythonHost({ deadline: 2000, grace: 4000 }),
    };
    expect((await workspace.sh('python -c "while True: pass"')).stderr).toContain(
      'KeyboardInterrupt',
    );
    expect((await workspace.sh('python stubborn.py')).stderr).toContain('killed Python');
    expect((await workspace.sh('python -c "print(1)"')).stdout).toBe('1\n');
  }, 600_000);
});
