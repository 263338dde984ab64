// npm runs this for `npm pack` and for an install from git, and also for a plain install in the checkout.
import path from 'node:path';
import { ROOT, run } from './setup/system.js';

const { npm_command: command, INIT_CWD: typedIn = ROOT } = process.env;
const inCheckout = path.relative(ROOT, typedIn) === '';

if (command === 'pack' || command === 'publish' || !inCheckout)
  run('npm', ['run', '-s', 'build:package']);
