#!/usr/bin/env node
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../text/error-message.ts';
import { COMMANDS, USAGE } from './commands.ts';
import { printLines } from './output.ts';

const USAGE_ERROR = 2;

// This path also works in the published package, where the file is bundled into bin/cli/.
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

const args = process.argv.slice(2);
const [name = '', ...commandArgs] = args;
const command = COMMANDS.get(name);
// `npm run` changes to the package's folder, but paths are relative to where the user typed it.
const isOwnScript = process.env.npm_lifecycle_event === name && process.cwd() === dirname(SITE);
const cwd = (isOwnScript && process.env.INIT_CWD) || process.cwd();
// What follows `--` is the user's own, as in `why -- du -h`.
const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
const wantsHelp = options.includes('--help') || options.includes('-h');

try {
  if (wantsHelp) console.log(USAGE);
  else if (command) process.exitCode = await (await command.load())(commandArgs, cwd);
  else await (await import('./serve.ts')).serve(args, SITE);
} catch (error) {
  printLines([messageOf(error)], process.stderr);
  if (String(Object(error).code).startsWith('ERR_PARSE_ARGS')) console.error(USAGE);
  process.exitCode = USAGE_ERROR;
}
