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

/** Describes a call's status in a word or two. */
export function statusOf({ decision, answer, result }: Call): Status {
  if (result?.failure === 'rejected') return { label: 'you rejected', tone: 'deny' };
  if (result?.failure === 'denied') return { label: 'denied', tone: 'deny' };
  if (result?.failure === 'interrupted') return { label: 'interrupted' };
  if (result?.failure) return { label: 'failed', tone: 'deny' };
  if (answer) return { label: 'you approved', tone: 'allow' };
  if (decision?.verdict === 'ask') {
    return result
      ? { label: 'a hook approved', tone: 'allow' }
      : { label: decision.held ? 'held' : 'asks', tone: 'ask' };
  }
  if (decision) return { label: 'allowed', tone: 'allow' };
  return { label: result ? 'ran' : 'not run yet' };
}
