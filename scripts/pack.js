// Bundles the `dispatch-lab` command, so that an installed copy needs no packages and runs on Node 20.
import { build } from 'rolldown';

const [dir = 'bin/cli'] = process.argv.slice(2);

await build({
  input: ['src/cli/main.ts', 'src/cli/session-worker.ts'],
  platform: 'node',
  // The CommonJS build of jsonc-parser hides its imports from a bundler.
  resolve: { mainFields: ['module', 'main'] },
  transform: {
    target: 'node20',
    // just-bash reads this as it loads, which makes Node load its whole HTTP client. No command uses it.
    define: { 'globalThis.Headers': 'undefined' },
  },
  // Each command gets its own chunk, so that none has to load the code of the others.
  output: { dir, cleanDir: true, minify: true },
});
