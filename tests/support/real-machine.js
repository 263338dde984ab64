// A Machine on the real Node, in a temporary folder. The program's requests go over HTTP to a
// server on loopback, which hands them to the same scripted API that the page uses.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, relative, resolve } from 'node:path';
import { text } from 'node:stream/consumers';

const PRELOAD = join(import.meta.dirname, 'announce-questions.js');
const QUESTION_MARK = '\u0005';

/** `folder` has to exist, and the caller removes it. */
export function realMachine(folder) {
  const home = fs.realpathSync(fs.mkdtempSync(join(folder, 'home-')));
  const root = join(home, 'project');
  const at = (path) => resolve(root, path);
  fs.mkdirSync(root);

  return {
    root,
    now: () => performance.now(),
    read: (path) =>
      fs.statSync(at(path), { throwIfNoEntry: false })?.isFile()
        ? fs.readFileSync(at(path), 'utf8')
        : undefined,
    write(path, content) {
      fs.mkdirSync(dirname(at(path)), { recursive: true });
      fs.writeFileSync(at(path), content);
    },
    symlink: (target, path) => fs.symlinkSync(target, at(path)),
    texts: () =>
      Object.fromEntries(
        fs
          .readdirSync(root, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => join(entry.parentPath, entry.name))
          // A recursive listing goes through links to folders, and the sandbox's does not.
          .filter((file) => fs.realpathSync(file) === file)
          .map((file) => [relative(root, file), fs.readFileSync(file, 'utf8')]),
      ),
    async run(program) {
      const server = await serve(program);
      const baseUrl = `http://127.0.0.1:${server.address().port}`;
      try {
        return await runInNode(program, { home, root, baseUrl });
      } finally {
        server.close().closeAllConnections();
      }
    },
  };
}

async function serve(program) {
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const url = program.env.ANTHROPIC_BASE_URL + request.url;
    await program.fetch({ url, method, headers, body: await text(request) }, program.signal).then(
      (answer) => response.writeHead(answer.status, answer.headers).end(answer.body),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function runInNode(program, { home, root, baseUrl }) {
  fs.writeFileSync(join(home, 'agent.ts'), program.source);
  const child = fork(join(home, 'agent.ts'), program.args, {
    cwd: root,
    env: { ...program.env, ANTHROPIC_BASE_URL: baseUrl, PATH: process.env.PATH, HOME: home },
    execArgv: ['--import', PRELOAD],
    silent: true,
    // In a process group of its own, it can be killed together with any commands that it leaves.
    detached: true,
  });
  const killAll = () => {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group has already gone.
    }
  };
  program.signal.addEventListener('abort', killAll);
  child.on('exit', killAll);

  let error;
  child.on('message', (message) => (error = { kind: 'uncaught', message }));
  child.stderr.setEncoding('utf8').on('data', (printed) => program.write('stderr', printed));
  child.stdout.setEncoding('utf8').on('data', async (printed) => {
    program.write('stdout', printed.replaceAll(QUESTION_MARK, ''));
    if (!printed.includes(QUESTION_MARK) || child.stdin.writableEnded) return;
    const line = await program.readLine();
    if (line === null) child.stdin.end();
    else child.stdin.write(`${line}\n`);
  });
  const [exitCode] = await once(child, 'close');
  if (program.signal.aborted) error = { kind: 'interrupted', message: 'It was interrupted.' };
  return { exitCode: exitCode ?? 130, error };
}
