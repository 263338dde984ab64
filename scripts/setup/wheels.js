import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CACHE, ROOT, say } from './system.js';

const REQUIREMENTS = path.join(ROOT, 'src/workspace/python/requirements.txt');
const WHEELS = path.join(CACHE, 'wheels');
/** A copy of the requirements, written last: the site takes it to mean that every wheel is here. */
const RECEIPT = path.join(WHEELS, 'requirements.txt');
const LAST_FAILURE = path.join(WHEELS, 'failure.txt');

const PIPS = [
  ['python3', '-m', 'pip'],
  ['python', '-m', 'pip'],
  ['py', '-m', 'pip'],
  ['pip3'],
  ['pip'],
];
const DOWNLOAD = [
  ...['download', '--quiet', '--disable-pip-version-check', '--no-input', '--retries=2'],
  ...['--no-deps', '--require-hashes', '--only-binary=:all:'],
  ...['--platform=pyemscripten_2026_0_wasm32', '--python-version=3.14'],
  ...['--implementation=cp', '--abi=cp314', '-r', REQUIREMENTS, '-d', WHEELS],
];

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);
const call = ([command, ...args], more) =>
  spawnSync(command, [...args, ...more], { encoding: 'utf8' });

/** Returns the cause and the cure if it fails. */
function download() {
  const pip = PIPS.find((candidate) => call(candidate, ['--version']).status === 0);
  if (!pip) return 'pip was not found. Install Python 3 with pip';
  say("fetching the sandbox's Python packages.");
  const { status, stderr } = call(pip, DOWNLOAD);
  if (status === 0) return undefined;
  const errors = stderr.split(/\r?\n/).filter((line) => line.startsWith('ERROR'));
  return `pip failed (${errors.at(-1) ?? stderr.trim()}). Check that it can reach its index`;
}

/** The rest of the course works without the wheels, so a failure is a warning, except in CI. */
export function ensureWheels({ retry }) {
  if (read(RECEIPT) === read(REQUIREMENTS)) return;
  const required = process.env.CI === 'true';

  // pip can take a minute to give up, which is too long to spend before every npm script.
  let failure = retry || required ? undefined : read(LAST_FAILURE);
  if (!failure) {
    rmSync(WHEELS, { recursive: true, force: true });
    mkdirSync(WHEELS, { recursive: true });
    failure = download();
  }
  if (!failure) return copyFileSync(REQUIREMENTS, RECEIPT);

  writeFileSync(LAST_FAILURE, failure);
  const advice = `Python's packages are missing: ${failure}, then run \`npm run setup -- --python\`.`;
  if (required) throw new Error(advice);
  say(`${advice} Until then, everything but Python works.`);
}
