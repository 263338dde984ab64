// Records what the published Claude Code does with each case, and writes that into the case files.
// docs/conformance.md has the method. This is never part of `npm test`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { serialise } from './case-file.js';
import { expectationOf } from './expectation.js';
import { generateBatch } from './generate/batch.js';
import { generatePathBatch } from './generate/paths.js';
import { install, runIsolated } from './isolate.js';

const USAGE =
  'Usage: npm run record -- [--sdk VERSION] [--verbose] [--seed N [--calls N] [--paths]] FILE...';

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    sdk: { type: 'string', default: 'latest' },
    verbose: { type: 'boolean' },
    seed: { type: 'string' },
    calls: { type: 'string', default: '1000' },
    paths: { type: 'boolean' },
  },
});
if (files.length === 0 || process.platform !== 'linux' || process.getuid() !== 0) {
  console.error(`${USAGE}\nIt needs Linux and root, to isolate each case.`);
  process.exit(2);
}

async function record(recorded, suite) {
  const { version, observed, changed } = await runIsolated({
    workspace: suite.workspace,
    ...recorded,
  });
  const calls = recorded.steps.flat().filter((step) => 'tool' in step);
  if (observed.length !== calls.length && !recorded.mayEndEarly)
    throw new Error(`${recorded.id}: only ${observed.length} of ${calls.length} calls were made.`);
  for (const [index, call] of calls.entries()) {
    // In a case that may end early, a call that the turn never reached expects nothing.
    const hasResult = observed[index]?.text !== undefined;
    call.expect = hasResult ? expectationOf(call, observed[index], recorded) : {};
    if (values.verbose)
      console.log(JSON.stringify({ id: recorded.id, ...call, ...observed[index] }));
  }
  if (recorded.compare === 'all') recorded.changed = changed;
  suite.recordedWith = `Claude Code ${version}`;
}

if (values.seed !== undefined) {
  if (
    files.length > 1 ||
    ![values.seed, values.calls].every((text) => /^[1-9]\d{0,8}$/.test(text))
  ) {
    console.error(`${USAGE}\n--seed and --calls are whole numbers from 1, and make one new file.`);
    process.exit(2);
  }
  if (existsSync(files[0])) {
    console.error(`${files[0]} exists. To record it again, leave out --seed.`);
    process.exit(2);
  }
  const generate = values.paths ? generatePathBatch : generateBatch;
  writeFileSync(files[0], serialise(generate(Number(values.seed), Number(values.calls))));
}

install(values.sdk);
for (const file of files) {
  const suite = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  // The workers share one iterator, so each takes the next case that is waiting.
  const waiting = suite.cases.values();
  const work = async () => {
    for (const recorded of waiting) await record(recorded, suite);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  writeFileSync(file, serialise(suite));
  console.error(`${file}: ${suite.cases.length} cases, with ${suite.recordedWith}`);
}
