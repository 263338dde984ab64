// Installs the published product, and runs one case against it where the case can harm nothing.
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

const SDK = '@anthropic-ai/claude-agent-sdk';
/** This is outside /home, which each case replaces, and the user that a case runs as can read it. */
const STAGE = '/var/tmp/dispatch-lab-recorder';
/** Each recorder has its own copy of these scripts, so that two can run at once. */
const INSIDE = `${STAGE}/inside-${process.pid}`;
const NOBODY = 61_234;
/** Node may need the libraries beside it, and may live under /home, so a case is lent the whole folder. */
const NODE_PREFIX = dirname(dirname(process.execPath));

/**
 * Runs inside new network and mount namespaces, so only loopback exists, and /home and /tmp are
 * scratch disks. /etc gets a scratch layer too, which is where a case's managed settings go.
 */
const ENTER = [
  'ip link set lo up',
  `mount --bind -o ro "$1" ${STAGE}/node`,
  'mount -t tmpfs scratch /home',
  'mount -t tmpfs scratch /tmp',
  'mkdir /home/.etc /home/.etc-work',
  'mount -t overlay -o lowerdir=/etc,upperdir=/home/.etc,workdir=/home/.etc-work scratch /etc',
  `install -d -o ${NOBODY} -g ${NOBODY} /home/user /home/scratch /etc/claude-code`,
  `exec setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups --no-new-privs timeout 300 ${STAGE}/node/bin/node ${INSIDE}/case.js`,
].join(' && ');

export function install(version) {
  mkdirSync(`${STAGE}/node`, { recursive: true });
  const manifest = `${STAGE}/node_modules/${SDK}/package.json`;
  if (!existsSync(manifest) || JSON.parse(readFileSync(manifest, 'utf8')).version !== version) {
    writeFileSync(`${STAGE}/package.json`, '{ "type": "module" }');
    const args = ['install', '--prefix', STAGE, '--ignore-scripts', `${SDK}@${version}`];
    execFileSync('npm', args, { stdio: 'inherit' });
  }
  cpSync(`${import.meta.dirname}/inside`, INSIDE, { recursive: true });
  process.on('exit', () => rmSync(INSIDE, { recursive: true }));
}

/** Returns what inside/case.js prints: the product's version, what each call met, and the changes. */
export async function runIsolated(recorded) {
  const running = promisify(execFile)(
    'unshare',
    ['--net', '--mount', 'sh', '-c', ENTER, 'sh', NODE_PREFIX],
    { env: { PATH: '/usr/sbin:/usr/bin:/bin', HOME: '/home/scratch' }, maxBuffer: 2 ** 28 },
  );
  running.child.stdin.end(JSON.stringify(recorded));
  return JSON.parse((await running).stdout);
}
