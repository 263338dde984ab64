import type { Call } from '../../agent/conversation.ts';
import type { Verdict } from '../../permissions/decision.ts';
import { displayPath } from '../../workspace/paths.ts';

/**
 * A card's heading shows the first of these fields that its call has. A call with none of them
 * shows all of its values, so a new tool needs no entry here.
 */
const SUBJECT_FIELDS = [
  'command',
  'pattern',
  'file_path',
  'notebook_path',
  'url',
  'query',
  'skill',
  'task_id',
  'path',
  'description',
];
/**
 * These tools have no subject in their heading, because their cards show the input in another way.
 */
const NO_SUBJECT = ['TodoWrite', 'AskUserQuestion', 'ExitPlanMode', 'RunCode'];
const MAX_SUBJECT_LENGTH = 300;

export const fieldsOf = ({ input }: Pick<Call, 'input'>): Record<string, unknown> => Object(input);

export function subjectOf(call: Call, root = ''): string {
  const fields = fieldsOf(call);
  const key = SUBJECT_FIELDS.find((name) => typeof fields[name] === 'string');
  const values = () =>
    Object.values(fields).map((value) =>
      typeof value === 'string' ? value : JSON.stringify(value),
    );
  const text = key
    ? String(fields[key])
    : NO_SUBJECT.includes(call.name)
      ? ''
      : values().join(', ');
  const shown = root && key?.endsWith('path') ? displayPath(root, text) : text;
  return shown.length > MAX_SUBJECT_LENGTH ? `${shown.slice(0, MAX_SUBJECT_LENGTH)}…` : shown;
}

export interface Status {
  label: string;
  tone?: Verdict;
}

/** A command that fails did run, so its label still says how it came to be let through. */
function failedCommandLabel({ decision, answer }: Call): string {
  if (answer || decision?.verdict === 'ask') return 'approved, but failed';
  return decision ? 'allowed, but failed' : 'failed';
}

/** Describes a call's status in a few words. */
export function statusOf(call: Call): Status {
  const { decision, answer, result } = call;
  if (result?.failure === 'rejected') return { label: 'you rejected', tone: 'deny' };
  if (result?.failure === 'denied') return { label: 'denied', tone: 'deny' };
  if (result?.failure === 'interrupted') return { label: 'interrupted' };
  if (result?.failure) return { label: 'failed', tone: 'deny' };
  if (result?.exitCode !== undefined) return { label: failedCommandLabel(call), tone: 'deny' };
  if (answer) return { label: 'you approved', tone: 'allow' };
  if (decision?.verdict === 'ask') {
    return result
      ? { label: 'a hook approved', tone: 'allow' }
      : { label: decision.held ? 'held' : 'asks', tone: 'ask' };
  }
  if (decision) return { label: 'allowed', tone: 'allow' };
  return { label: result ? 'ran' : 'not run yet' };
}

/** A recording is over, so a call that has no result there is not waiting to run. */
export function recordedStatusOf(call: Call): Status {
  return call.result || call.decision ? statusOf(call) : { label: 'no result' };
}
