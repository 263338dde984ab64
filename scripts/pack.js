// Bundles the `dispatch-lab` command, so that an installed copy needs no packages and runs on Node 20.
import { build } from 'rolldown';
import { shellParser } from './build/shell-parser.ts';

const [dir = 'bin/cli'] = process.argv.slice(2);

await build({
  input: ['src/cli/main.ts', 'src/cli/session-worker.ts'],
  platform: 'node',
  // The CommonJS build of jsonc-parser hides its imports from a bundler.
  resolve: { mainFields: ['module', 'main'] },
  plugins: [shellParser()],
  transform: { target: 'node20' },
  // Each command gets its own chunk, so that none has to load the code of the others.
  output: { dir, cleanDir: true, minify: true },
});
