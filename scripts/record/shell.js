// Records what the real bash does with each command in a file, and writes that into the file.
// docs/shell.md has the method. The commands really run, so read any that you did not write.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';

const PROJECT = JSON.parse(fs.readFileSync('tests/workspace/shell/project.json', 'utf8'));
const TIMEOUT_MS = 10_000;

const files = process.argv.slice(2);
if (files.length === 0 || process.platform !== 'linux') {
  console.error('Usage: npm run record:shell -- FILE...\nIt needs Linux, with the GNU tools.');
  process.exit(2);
}

const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'shell-')));
const [template, root] = [join(home, 'template'), join(home, 'learnpath')];
const env = { HOME: home, PATH: process.env.PATH, USER: 'user', LANG: 'C.UTF-8', TZ: 'UTC' };

function makeTemplate() {
  for (const [name, text] of Object.entries(PROJECT)) {
    fs.mkdirSync(dirname(join(template, name)), { recursive: true });
    fs.writeFileSync(join(template, name), text, { mode: name.endsWith('.sh') ? 0o755 : 0o644 });
  }
  fs.writeFileSync(
    join(home, '.gitconfig'),
    '[user]\nname = Learner\nemail = learner@example.com\n',
  );
  const line = 'git init -qb main && git add -A && git commit -qm Scaffold';
  spawnSync('bash', ['-c', line], { cwd: template, env });
}

/** Runs a command in a fresh project. Its errors go to the same pipe as its output, or nowhere. */
function run(command, errorsTo) {
  fs.rmSync(root, { recursive: true, force: true });
  fs.cpSync(template, root, { recursive: true });
  const { stdout, status, error } = spawnSync(
    'bash',
    ['-c', `bash -c "$0" </dev/null 2>${errorsTo} | cat; exit "\${PIPESTATUS[0]}"`, command],
    { cwd: root, env, encoding: 'utf8', timeout: TIMEOUT_MS },
  );
  if (error) throw new Error(`${command}: ${error.message}`);
  return { printed: stdout.replaceAll(home, '/home/user'), status };
}

function changedFiles() {
  const paths = fs
    .readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    // A recursive listing goes through links to folders, and the sandbox's does not.
    .filter((path) => !path.includes('/.git/') && fs.realpathSync(path) === path);
  const after = Object.fromEntries(
    paths.map((path) => [relative(root, path), fs.readFileSync(path, 'utf8')]),
  );
  const names = Object.keys({ ...PROJECT, ...after }).filter(
    (name) => PROJECT[name] !== after[name],
  );
  return names.length > 0
    ? Object.fromEntries(names.map((name) => [name, after[name] ?? null]))
    : undefined;
}

function record({ command, differs }) {
  const stdout = run(command, '/dev/null').printed;
  const { printed: output, status } = run(command, '&1');
  return {
    command,
    differs,
    output,
    stdout: stdout === output ? undefined : stdout,
    exitCode: status || undefined,
    changed: changedFiles(),
  };
}

try {
  makeTemplate();
  for (const file of files) {
    const commands = JSON.parse(new TextDecoder().decode(fs.readFileSync(file)));
    const lines = commands.map((entry) => JSON.stringify(record(entry)));
    fs.writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);
    console.error(`${file}: ${lines.length} commands`);
  }
} finally {
  fs.rmSync(home, { recursive: true });
}
