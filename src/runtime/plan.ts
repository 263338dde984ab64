import type { AgentConfig } from '../agent/harness.ts';
import type { Model } from '../agent/model.ts';
import type { Tool } from '../agent/tool.ts';
import type { Driver, Scenario } from '../course/exercise/exercise.ts';
import { explorer } from '../models/scripted/explorer.ts';
import type { Script } from '../models/scripted/script.ts';
import { systemPrompt } from '../models/system-prompt.ts';
import type { SessionPermissions } from '../permissions/decision.ts';
import { TOOLS } from '../tools/index.ts';
import { START_OF_RUN } from '../workspace/clock.ts';
import { Files } from '../workspace/files.ts';
import type { Hosts } from '../workspace/hosts.ts';
import { HOME, resolvePath } from '../workspace/paths.ts';
import { textAt, type Snapshot } from '../workspace/snapshot.ts';

const MAX_TURNS = 50;

/** What a session needs from where it runs. */
export interface Platform {
  hosts: Hosts;
  loadProject(workspace: string): Promise<Snapshot>;
  /** A real model, where the learner can give a key. */
  liveModel?: Model;
}

/** What the learner has chosen in place of the scenario's own. */
export interface Choices {
  prompt?: string;
  system?: string;
  tools?: string[];
  files?: Snapshot;
  permissions?: SessionPermissions;
}

/** A scenario with its defaults filled in: all that a run is started from. */
export interface RunPlan {
  root: string;
  files: Snapshot;
  hosts: Hosts;
  agentConfig: AgentConfig;
  tools: readonly Tool[];
  permissions: SessionPermissions;
  prompt: string;
  /** With neither a script nor a live model, the learner is the model. */
  script?: Script;
  subagentScript: Script;
  liveModel?: Model;
}

export const rootOf = (workspace: string) => `${HOME}/${workspace}`;

export function toolNamed(name: string): Tool {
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

export async function planRun(
  scenario: Scenario,
  driver: Driver,
  platform: Platform,
  choices: Choices,
): Promise<RunPlan> {
  const root = rootOf(scenario.workspace);
  const live = driver === 'live' ? platform.liveModel : undefined;
  const files =
    choices.files ?? startingFiles(scenario, root, await platform.loadProject(scenario.workspace));
  const tools = scenario.tools
    .map((tool) => (typeof tool === 'string' ? toolNamed(tool) : tool))
    .filter(({ name }) => choices.tools?.includes(name) ?? true)
    // A live history is append-only, so no tool can be loaded part-way through it.
    .filter(({ name }) => !(live && name === 'ToolSearch'));
  return {
    root,
    files,
    tools,
    liveModel: live,
    hosts: platform.hosts,
    agentConfig: {
      maxRequests: scenario.maxTurns ?? MAX_TURNS,
      system:
        choices.system ??
        scenario.system ??
        systemPrompt(root, live && textAt(files, `${root}/CLAUDE.md`)),
      requireRead: scenario.requireRead ?? true,
    },
    permissions: { mode: scenario.mode, ...choices.permissions },
    prompt: choices.prompt ?? scenario.prompt,
    script: driver === 'scripted' ? scenario.script : undefined,
    subagentScript: scenario.subagentScript ?? explorer,
  };
}
