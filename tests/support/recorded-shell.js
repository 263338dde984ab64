import { isDeepStrictEqual } from 'node:util';
import { relative } from 'pathe';
import { scaffold } from '../../src/conformance/scaffold.ts';
import { VirtualClock } from '../../src/workspace/clock.ts';
import { createWorkspace } from '../../src/workspace/create-workspace.ts';
import { nodeHosts } from '../../src/workspace/node-hosts.ts';
import project from '../workspace/shell/project.json' with { type: 'json' };

const { root, files } = await scaffold({ workspace: project }, {}, nodeHosts);
const snapshot = files.snapshot();

/** bash numbers the line in its errors, and GNU's tools curl their quotes. Neither is compared. */
const comparable = (text) => text.replace(/[‘’]/g, "'").replace(/: line \d+:/g, ':');

async function run(line, mergeOutput) {
  const workspace = createWorkspace({
    root,
    snapshot,
    clock: new VirtualClock(),
    hosts: nodeHosts,
  });
  return {
    ...(await workspace.jobs.run({ line, cwd: root, mergeOutput })),
    files: workspace.files,
  };
}

/** What a command prints, returns and changes, in a fresh copy of the recorded project. */
export async function outcomeOf(command) {
  const { stdout, stderr, exitCode, files } = await run(command, true);
  const after = Object.fromEntries(
    [...files.walk(root)]
      .filter((path) => !path.includes('/.git/') && files.lstat(path).kind === 'file')
      .map((path) => [relative(root, path), Buffer.from(files.read(path)).toString()]),
  );
  const names = Object.keys({ ...project, ...after }).filter(
    (name) => project[name] !== after[name],
  );
  const changed = Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
  return { output: comparable(stdout + stderr), exitCode, changed };
}

export const recordedOutcome = ({ output, exitCode = 0, changed = {} }) => ({
  output: comparable(output),
  exitCode,
  changed,
});

/** Says how an outcome differs from the recorded one, or returns undefined if it does not. */
export async function differenceOf(entry, outcome) {
  const recorded = recordedOutcome(entry);
  if (isDeepStrictEqual(outcome, recorded)) return undefined;
  if (/is not modelled in this sandbox|one of its own limits/.test(outcome.output))
    return 'says so';

  // Both printed errors, and all else is the same. Only the errors' words or places differ.
  const { stdout, stderr } = await run(entry.command, false);
  const hasSameResult = isDeepStrictEqual(
    { ...outcome, output: stdout },
    { ...recorded, output: entry.stdout },
  );
  return hasSameResult && stderr ? 'errors only' : 'wrong';
}
