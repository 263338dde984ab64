import { dirname } from 'pathe';
import { counted } from '../text/counted.ts';
import { withNote } from '../tools/shared/long-output.ts';
import { clockWithin, type Clock } from '../workspace/clock.ts';
import { createWorkspace } from '../workspace/create-workspace.ts';
import { isWithin } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Agent } from './agent.ts';
import { textIn } from './messages.ts';
import { nestedAgent } from './nested.ts';
import { resultText, ToolFailure, type ToolResult } from './result.ts';
import type { Assignment } from './tool.ts';
import { Toolbox } from './toolbox.ts';
import { finishTurn } from './turn.ts';

const DEEPEST_SUBAGENT = 2;

const ROLE =
  'You are a subagent. Only your final message reaches the agent that sent you, so put all that it needs there.';
/** These belong to the conversation with the user. */
const MAIN_AGENT_ONLY = ['AskUserQuestion', 'ExitPlanMode'];

/** Runs a second loop with a context of its own, and returns only its answer. */
export async function runSubagent(
  parent: Agent,
  callId: string,
  assignment: Assignment,
): Promise<ToolResult> {
  const { workspace, signal, depth = 0 } = parent;
  if (depth >= DEEPEST_SUBAGENT) {
    throw new ToolFailure(
      'other',
      `Subagents nest at most ${DEEPEST_SUBAGENT} deep. Do this yourself.`,
    );
  }
  if (!assignment.background) return work(parent, callId, assignment, workspace.clock, signal);

  const id = workspace.jobs.startTask(
    `subagent: ${assignment.description}`,
    workspace.root,
    async (sleep, stopped) => {
      const clock = clockWithin(workspace.clock, sleep, stopped);
      const result = await work(
        { ...parent, unattended: true },
        callId,
        assignment,
        clock,
        stopped,
      );
      return { stdout: resultText(result), stderr: '', exitCode: result.failure ? 1 : 0 };
    },
  );
  const header = `Started in the background as ${id}. You will be told when it ends.`;
  return { output: '', header, summary: `in the background as ${id}` };
}

async function work(
  parent: Agent,
  callId: string,
  assignment: Assignment,
  clock: Clock,
  signal: AbortSignal,
): Promise<ToolResult> {
  const { root, hosts, files } = parent.workspace;
  const disk = assignment.isolated ? { snapshot: files.snapshot() } : { files };
  const workspace = createWorkspace({ root, hosts, clock, ...disk });
  const agent = nestedAgent(parent, callId, {
    workspace,
    signal,
    depth: (parent.depth ?? 0) + 1,
    system: `${parent.system}\n${ROLE}`,
    toolbox: new Toolbox(
      parent.toolbox.own,
      (tool) => !MAIN_AGENT_ONLY.includes(tool.name) && (tool.readOnly || !assignment.readOnly),
    ),
  });
  const { conversation } = agent;

  if (conversation.events.length === 0) agent.record({ type: 'prompt', text: assignment.prompt });
  else if (assignment.isolated) {
    throw new ToolFailure(
      'interrupted',
      'Going back ended this subagent, and its copy of the files with it.',
    );
  }
  await agent.toolbox.connect(workspace);
  await finishTurn(agent);
  workspace.jobs.stopAll();
  parent.state.nested.delete(callId);

  const result = outcomeOf(agent);
  return assignment.isolated
    ? withNote(result, keepCopy(workspace, parent.workspace, callId))
    : result;
}

function outcomeOf({ conversation: { events, calls } }: Agent): ToolResult {
  const stop = events.findLast((event) => event.type === 'stop');
  const last = events.findLast((event) => event.type === 'response');
  if (stop?.reason === 'finished' && last) {
    return {
      output: textIn(last.response),
      summary: `answered after ${counted(calls.length, 'call')}`,
    };
  }
  const failure = stop?.reason === 'interrupted' ? 'interrupted' : 'other';
  return {
    failure,
    output: `The subagent stopped before it had an answer: ${stop?.message ?? stop?.reason}.`,
  };
}

/** If an isolated subagent changed anything, its copy is left where the parent can look at it. */
function keepCopy(copy: Workspace, { files, root }: Workspace, callId: string): string {
  const changed = [...copy.files.takeChanges().keys()].filter(
    (path) =>
      isWithin(root, path) &&
      !path.includes('/.git/') &&
      copy.files.lstat(path)?.kind !== 'directory',
  );
  if (changed.length === 0) return '[It changed nothing, so its copy of the project was removed]';

  const place = `/tmp/worktrees/${callId}`;
  for (const path of copy.files.walk(root)) {
    const [target, kind] = [place + path.slice(root.length), copy.files.lstat(path)?.kind];
    files.mkdir(kind === 'directory' ? target : dirname(target), { parents: true });
    if (kind === 'file') files.write(target, copy.files.read(path));
    if (kind === 'symlink') files.symlink(copy.files.readlink(path), target);
  }
  const names = changed.map((path) => path.slice(root.length + 1)).join(', ');
  return `[It changed ${names} in its own copy, now at ${place}. Your files are as they were]`;
}
