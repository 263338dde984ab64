import { z } from 'zod';
import type { PermissionChecker } from '../permissions/checker.ts';
import type { Verdict } from '../permissions/decision.ts';
import { RULE_LISTS } from '../permissions/rule.ts';
import type { Agent } from './agent.ts';
import type { Call } from './conversation.ts';
import type { HookRun } from './events.ts';

type HookEvent = HookRun['event'];

const TIMEOUT_SECONDS = 600;
const BLOCKING_EXIT = 2;

/** What one hook asks for. */
interface Wish {
  verdict?: Verdict;
  reason?: string;
  input?: unknown;
  /** Text for the model to read with the result. */
  context?: string;
  output?: string;
}

const text = z.string().optional().catch(undefined);

const printed = z.object({
  decision: text,
  reason: text,
  hookSpecificOutput: z
    .object({
      permissionDecision: text,
      permissionDecisionReason: text,
      updatedInput: z.unknown().optional(),
      additionalContext: text,
      updatedToolOutput: text,
      decision: z
        .object({ behavior: text, message: text, updatedInput: z.unknown().optional() })
        .optional(),
    })
    .default({}),
});

function parsePrinted(stdout: string): z.infer<typeof printed> {
  try {
    return printed.parse(JSON.parse(stdout));
  } catch {
    // Most hooks print nothing, or text for people.
    return { hookSpecificOutput: {} };
  }
}

const asVerdict = (word?: string) => RULE_LISTS.find((verdict) => verdict === word);

function wishOf({ event, exitCode, stdout, stderr }: Omit<HookRun, 'effect'>): Wish {
  const { decision, reason, hookSpecificOutput: own } = parsePrinted(stdout);
  const blocks = exitCode === BLOCKING_EXIT || decision === 'block';
  const objection = (exitCode === BLOCKING_EXIT ? stderr.trim() : reason) || undefined;
  switch (event) {
    case 'PreToolUse':
      if (blocks) return { verdict: 'deny', reason: objection };
      return {
        verdict:
          asVerdict(own.permissionDecision) ?? (decision === 'approve' ? 'allow' : undefined),
        reason: own.permissionDecisionReason,
        input: own.updatedInput,
        context: own.additionalContext,
      };
    case 'PermissionRequest': {
      const { behavior, message, updatedInput } = own.decision ?? {};
      return {
        verdict: behavior === 'ask' ? undefined : asVerdict(behavior),
        reason: message,
        input: updatedInput,
      };
    }
    default:
      return { context: blocks ? objection : own.additionalContext, output: own.updatedToolOutput };
  }
}

const EFFECTS = { deny: 'blocked the call', ask: 'asked for a prompt', allow: 'approved the call' };

function effectOf(run: Omit<HookRun, 'effect'>): string {
  const { verdict, input, context, output } = wishOf(run);
  const effects = [
    verdict && EFFECTS[verdict],
    input !== undefined && 'rewrote the input',
    output !== undefined && 'replaced the output',
    context && 'left a note for the model',
  ].filter(Boolean);
  if (effects.length > 0) return effects.join(' and ');
  return run.exitCode === 0
    ? 'decided nothing'
    : `failed with exit ${run.exitCode}, which blocks nothing`;
}

/** What the hooks that have run for a call ask for between them. The strictest verdict wins. */
export function wishesOf({ hooks = [] }: Call, ...events: HookEvent[]): Wish {
  const wishes = hooks.filter(({ event }) => events.includes(event)).map(wishOf);
  const [deciding] = RULE_LISTS.flatMap((verdict) =>
    wishes.filter((wish) => wish.verdict === verdict),
  );
  return {
    verdict: deciding?.verdict,
    reason: deciding?.reason,
    input: wishes.findLast(({ input }) => input !== undefined)?.input,
    output: wishes.findLast(({ output }) => output !== undefined)?.output,
    context: wishes.flatMap(({ context }) => context ?? []).join('\n'),
  };
}

/** Plain names, perhaps several with `|`, must match whole. Anything else is a regular expression. */
function matches(matcher: string, tool: string): boolean {
  if (matcher === '' || matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/\s*[|,]\s*/).includes(tool);
  try {
    return new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}

/** Runs an event's hooks in the workspace's shell, unless they already ran for this call. */
export async function runHooks(
  agent: Agent,
  gate: PermissionChecker,
  call: Call,
  event: HookEvent,
  details: object,
): Promise<void> {
  if (agent.state.permissions.hooksHeld || call.hooks?.some((run) => run.event === event)) return;
  const { workspace, state, conversation } = agent;
  const hooks = gate.settings.hooks.filter(
    (hook) => hook.event === event && matches(hook.matcher, call.name),
  );
  const stdin = JSON.stringify({
    session_id: 'sandbox',
    transcript_path: '',
    cwd: state.cwd,
    permission_mode: gate.mode,
    agent_id: conversation.id,
    hook_event_name: event,
    tool_name: call.name,
    tool_use_id: event === 'PermissionRequest' ? undefined : call.id,
    ...details,
  });
  const env = { ...gate.settings.env, CLAUDE_PROJECT_DIR: workspace.root };

  for (const [command, { timeout = TIMEOUT_SECONDS }] of new Map(
    hooks.map((hook) => [hook.command, hook]),
  )) {
    const shell = { line: command, cwd: state.cwd, env, stdin: `${stdin}\n` };
    const { exitCode, stdout, stderr } = await workspace.jobs.run(shell, timeout * 1000);
    const run = { event, command, exitCode, stdout, stderr };
    agent.record({ type: 'hook', callId: call.id, hook: { ...run, effect: effectOf(run) } });
  }
}
