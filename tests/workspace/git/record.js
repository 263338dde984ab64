// Runs each line in samples/*.yaml through the real git on this machine, and writes its answer back.
// To add a case, add its line as a key with no value, then run `npm run record:git`.
import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { ROOT } from '../../support/workspace.js';
import { ENVIRONMENT, FILES, HISTORY, STATE } from './project.js';

const VERSION = 'git version 2.39.5';
const SAMPLES = join(import.meta.dirname, 'samples');
const IDENTITY = '[user]\n\tname = Learner\n\temail = learner@example.com\n';

const installed = execFileSync('git', ['--version'], { encoding: 'utf8' }).trim();
if (installed !== VERSION) throw new Error(`The sandbox models ${VERSION}, not ${installed}.`);

const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'recorded-git-')));
const [project, original] = [join(home, 'project'), join(home, 'original')];

function run(line) {
  const { stdout, stderr, status } = spawnSync('bash', ['-c', `${ENVIRONMENT}; ${line}`], {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1', LC_ALL: 'C.UTF-8' },
    encoding: 'utf8',
  });
  const inSandbox = (text) => text.replaceAll(project, ROOT);
  return { stdout: inSandbox(stdout), stderr: inSandbox(stderr), exitCode: status };
}

/** Leaves out whatever is empty, zero or unchanged, to keep the samples short. */
function answerTo(line, stateBefore) {
  fs.rmSync(project, { recursive: true });
  fs.cpSync(original, project, { recursive: true });
  // Copying gave the files new dates, for which git would count them as changed.
  run('git update-index --refresh');
  const exit = run(line);
  const state = run(STATE).stdout;
  const fields = Object.entries({ ...exit, state: state !== stateBefore && state });
  return Object.fromEntries(fields.filter(([, value]) => value));
}

try {
  fs.writeFileSync(join(home, '.gitconfig'), IDENTITY);
  for (const [path, content] of Object.entries(FILES)) {
    fs.mkdirSync(dirname(join(project, path)), { recursive: true });
    fs.writeFileSync(join(project, path), content);
  }
  run(HISTORY);
  fs.cpSync(project, original, { recursive: true });
  const stateBefore = run(STATE).stdout;

  for (const name of fs.readdirSync(SAMPLES)) {
    const lines = Object.keys(parse(fs.readFileSync(join(SAMPLES, name), 'utf8')));
    const answers = Object.fromEntries(lines.map((line) => [line, answerTo(line, stateBefore)]));
    fs.writeFileSync(join(SAMPLES, name), stringify(answers, { lineWidth: 0 }));
  }
} finally {
  fs.rmSync(home, { recursive: true });
}
