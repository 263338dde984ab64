#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { census, CENSUS_USAGE } from './census.ts';
import { serve, SERVE_USAGE } from './serve.ts';

const USAGE_ERROR = 2;
const USAGE = `Usage:
  dispatch-lab ${SERVE_USAGE}            Serve the course on this computer
  dispatch-lab ${CENSUS_USAGE}    Count the tool calls in transcripts`;

// This path also works in the published package, where the file is bundled into bin/cli/.
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));
// `npm run` changes to the package's folder, but paths are relative to where the user typed it.
const cwd = (process.env.npm_lifecycle_event === 'census' && process.env.INIT_CWD) || process.cwd();

const args = process.argv.slice(2);
try {
  if (args.includes('--help') || args.includes('-h')) console.log(USAGE);
  else if (args[0] === 'census') process.exitCode = await census(args.slice(1), cwd);
  else await serve(args, SITE);
} catch (error) {
  console.error((error as Error).message);
  if (String(Object(error).code).startsWith('ERR_PARSE_ARGS')) console.error(USAGE);
  process.exitCode = USAGE_ERROR;
}
