// Records what the published Claude Code does with each case, and writes that into the case files.
// docs/conformance.md has the method. This is never part of `npm test`.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { expectationOf } from './expectation.js';

const USAGE = 'Usage: npm run record -- [--sdk VERSION] FILE...';
/** Outside /home, which each case replaces, and readable by the user that a case runs as. */
const STAGE = '/var/tmp/dispatch-lab-recorder';
const NOBODY = 61_234;
/** Node may need the libraries beside it, and may live under /home, so a case is lent the whole folder. */
const NODE_PREFIX = dirname(dirname(process.execPath));

/** Runs inside new network and mount namespaces, so only loopback exists and /home is a scratch disk. */
const ENTER = [
  'ip link set lo up',
  `mount --bind -o ro "$1" ${STAGE}/node`,
  'mount -t tmpfs scratch /home',
  `install -d -o ${NOBODY} -g ${NOBODY} /home/user /home/scratch`,
  `exec setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups --no-new-privs timeout 120 ${STAGE}/node/bin/node ${STAGE}/inside/case.js`,
].join(' && ');

function stage(version) {
  mkdirSync(`${STAGE}/node`, { recursive: true });
  writeFileSync(`${STAGE}/package.json`, '{ "type": "module" }');
  execFileSync(
    'npm',
    ['install', '--prefix', STAGE, '--ignore-scripts', `@anthropic-ai/claude-agent-sdk@${version}`],
    { stdio: 'inherit' },
  );
  cpSync(`${import.meta.dirname}/inside`, `${STAGE}/inside`, { recursive: true });
}

function record(recorded, workspace) {
  const options = {
    input: JSON.stringify({ workspace, ...recorded }),
    env: { PATH: '/usr/sbin:/usr/bin:/bin', HOME: '/home/scratch' },
    maxBuffer: 2 ** 28,
    encoding: 'utf8',
  };
  const { version, observed, changed } = JSON.parse(
    execFileSync('unshare', ['--net', '--mount', 'sh', '-c', ENTER, 'sh', NODE_PREFIX], options),
  );
  const calls = recorded.steps.flat().filter((step) => 'tool' in step);
  if (observed.length !== calls.length)
    throw new Error(`${recorded.id}: only ${observed.length} of ${calls.length} calls were made.`);
  calls.forEach((call, index) => (call.expect = expectationOf(call, observed[index], recorded)));
  if (recorded.compare === 'all') recorded.changed = changed;
  return version;
}

/** One step to a line, so that a diff shows which calls have changed. */
function serialise({ recordedWith, workspace, cases }) {
  const json = JSON.stringify;
  const caseText = ({ steps, changed, ...rest }) => {
    const lines = steps.map((step) => `    ${json(step)}`).join(',\n');
    return `  ${json(rest).slice(0, -1)},\n   "steps":[\n${lines}\n   ]${changed ? `,\n   "changed":${json(changed)}` : ''}}`;
  };
  return `{"recordedWith":${json(recordedWith)},\n "workspace":${json(workspace)},\n "cases":[\n${cases.map(caseText).join(',\n')}\n]}\n`;
}

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { sdk: { type: 'string', default: 'latest' } },
});
if (files.length === 0 || process.platform !== 'linux' || process.getuid() !== 0) {
  console.error(`${USAGE}\nIt needs Linux and root, to isolate each case.`);
  process.exit(2);
}

stage(values.sdk);
for (const file of files) {
  const suite = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  for (const recorded of suite.cases)
    suite.recordedWith = `Claude Code ${record(recorded, suite.workspace)}`;
  writeFileSync(file, serialise(suite));
  console.log(`${file}: ${suite.cases.length} cases, with ${suite.recordedWith}`);
}
