// The finished reference meets things in a terminal that the page never shows it.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { callTool, respondWith, say, use } from '../../../src/course/workbench/model-script.ts';
import { Random } from '../../../src/course/workbench/random.ts';
import { ScriptedApi } from '../../../src/course/workbench/scripted-api.ts';

const AGENT = join(import.meta.dirname, '../../../content/harness/7-finished.ts');

let cwd;
beforeEach(() => void (cwd = mkdtempSync(join(tmpdir(), 'terminal-'))));
afterEach(() => rmSync(cwd, { recursive: true }));

/** The input ends after `typed`. If the script throws, the server drops the connection. */
async function runAgent(script, typed = '') {
  const api = new ScriptedApi(script, { random: new Random('seed'), now: () => 0 });
  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    await api.respond({ url: base + url, method, headers, body: await text(request) }).then(
      (answer) => response.writeHead(answer.status, answer.headers).end(answer.body),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const base = `http://127.0.0.1:${server.address().port}`;

  const env = { PATH: process.env.PATH, ANTHROPIC_API_KEY: api.key, ANTHROPIC_BASE_URL: base };
  return new Promise((resolve) => {
    execFile(process.execPath, [AGENT, 'A task'], { cwd, env }, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(typed);
  });
}

test('each piped line answers one question, and after the last the answer is no', async () => {
  const { exitCode } = await runAgent(function* () {
    for (const path of ['a', 'b', 'c', 'd', 'e'])
      yield* callTool('write_file', { path, content: '' });
    return 'Done.';
  }, 'y\nn\nYes\r\n');
  expect(readdirSync(cwd)).toEqual(['a', 'c']);
  expect(exitCode).toBe(0);
});

test('the user sees the model’s reason for a call before the question', async () => {
  const { stdout } = await runAgent(function* () {
    yield* respondWith(say('The cache is stale.'), use('bash', { command: 'rm cache' }));
    return 'Done.';
  });
  expect(stdout).toMatch(/^The cache is stale\.\n> bash .*\nAllow/);
});

test('a file that is not UTF-8 is left as it was', async () => {
  const bytes = Buffer.from('café = 1\n', 'latin1');
  writeFileSync(join(cwd, 'old.ini'), bytes);
  const { stdout } = await runAgent(function* () {
    yield* callTool('read_file', { path: 'old.ini' });
    return (yield* callTool('edit_file', { path: 'old.ini', old_text: '1', new_text: '2' })).text;
  }, 'y\n');
  expect(stdout).toContain('old.ini is not UTF-8');
  expect(readFileSync(join(cwd, 'old.ini'))).toEqual(bytes);
});

test.each([
  ['prints several megabytes', 'seq 500000', /\n500000\n/],
  ['is ended by a signal', 'kill -9 $$', /Exit code: SIGKILL/],
])('the model is told how a command ended if it %s', async (_, command, ending) => {
  const { stdout } = await runAgent(function* () {
    return (yield* callTool('bash', { command })).text;
  }, 'y\n');
  expect(stdout).toMatch(ending);
});

test('a dropped connection is reported with its cause', async () => {
  const { exitCode, stderr } = await runAgent(() => {
    throw new Error('Hang up.');
  });
  expect(stderr).toMatch(/^fetch failed\n\w.*\n$/);
  expect(exitCode).toBe(1);
});
