// Bundles the `dispatch-lab` command, so that an installed copy needs no packages and runs on Node 20.
import { build } from 'rolldown';

await build({
  input: 'src/cli/main.ts',
  platform: 'node',
  transform: { target: 'node20' },
  // Each command gets its own chunk, so that none has to load the code of the others.
  output: { dir: 'bin/cli', cleanDir: true },
});
