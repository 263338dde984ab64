import type { Mode } from '../harness/permissions/decision.ts';
import type { Tool } from '../harness/tool.ts';
import { TOOLS } from '../harness/tools/index.ts';
import type { Script } from '../models/script.ts';
import { systemPrompt } from '../models/system-prompt.ts';
import { START_OF_RUN } from '../workspace/clock.ts';
import { Files } from '../workspace/files.ts';
import type { Hosts } from '../workspace/hosts.ts';
import { HOME, resolvePath } from '../workspace/paths.ts';
import type { Snapshot } from '../workspace/snapshot.ts';
import type { Driver, Scenario } from './exercise.ts';

const MAX_TURNS = 50;

/** A scenario with its defaults filled in: all that a run is started from. */
export interface RunPlan {
  root: string;
  files: Snapshot;
  hosts: Hosts;
  system: string;
  tools: readonly Tool[];
  requireRead: boolean;
  mode?: Mode;
  maxTurns: number;
  prompt: string;
  /** Without one, the learner is the model. */
  script?: Script;
}

export const rootOf = (workspace: string) => `${HOME}/${workspace}`;

function toolNamed(name: string): Tool {
  const tool = TOOLS.find((tool) => tool.name === name);
  if (!tool) throw new Error(`There is no built-in tool named ${name}.`);
  return tool;
}

function startingFiles({ files, settings }: Scenario, root: string, project: Snapshot): Snapshot {
  const start = new Files({ now: () => START_OF_RUN }, project);
  const texts = { ...files };
  if (settings) texts['.claude/settings.json'] = `${JSON.stringify(settings, null, 2)}\n`;
  for (const [path, text] of Object.entries(texts)) {
    start.write(resolvePath(root, path), text, { parents: true });
  }
  return start.snapshot();
}

export function planRun(
  scenario: Scenario,
  driver: Driver,
  project: Snapshot,
  hosts: Hosts,
): RunPlan {
  const root = rootOf(scenario.workspace);
  return {
    root,
    hosts,
    files: startingFiles(scenario, root, project),
    system: scenario.system ?? systemPrompt(root),
    tools: scenario.tools.map((tool) => (typeof tool === 'string' ? toolNamed(tool) : tool)),
    requireRead: scenario.requireRead ?? true,
    mode: scenario.mode,
    maxTurns: scenario.maxTurns ?? MAX_TURNS,
    prompt: scenario.prompt,
    script: driver === 'scripted' ? scenario.script : undefined,
  };
}
