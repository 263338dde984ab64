// Turns what the engine recorded about a call into the arrows of the front page's diagram.
import { basename } from 'pathe';
import { isRefusal } from '../../agent/result.ts';
import type { Call } from '../../agent/conversation.ts';
import type { ToolResult } from '../../agent/result.ts';
import type { Decision, Verdict } from '../../permissions/decision.ts';
import { fieldsOf, subjectOf } from '../timeline/describe-call.ts';

/** A verdict is drawn on the harness's line. If it is `allow`, an arrow goes on to the files. */
export interface Check {
  verdict: Verdict;
  label: string;
}

export type Arrow =
  /** The model asks for a call, and the harness checks it. */
  | { kind: 'call'; label: string; check: Check }
  /** The learner answers the permission prompt. */
  | { kind: 'answer'; check: Check }
  /** A result goes back to the model: from the files, or for a refusal, from the harness. */
  | { kind: 'result' | 'refusal'; label: string };

const VERDICT_WORDS = { allow: 'allowed', ask: 'asks you', deny: 'denied' };

/** The diagram has room for only the first clause of the reason, such as "it only reads". */
function checkOf({ verdict, reason: whole = '' }: Decision, changesFile: boolean): Check {
  const [firstClause] = whole.split(',');
  // The engine says that no rule allows the change, which a visitor would take to mean “forbidden”.
  const reason = changesFile && verdict === 'ask' ? 'it changes a file' : firstClause;
  return { verdict, label: `${VERDICT_WORDS[verdict]}: ${reason}` };
}

/** A call has fewer arrows while it waits, and gains the rest at the end of its list. */
export function arrowsOf(call: Call): Arrow[] {
  const { name, decision, answer, result } = call;
  if (!decision) throw new Error(`The front page's ${name} call failed: ${result?.output}`);

  const { file_path: path } = fieldsOf(call);
  const shortened = (text: string) =>
    typeof path === 'string' ? text.replace(path, basename(path)) : text;
  const { verdict, label } = checkOf(decision, call.preview !== undefined);

  const arrows: Arrow[] = [
    {
      kind: 'call',
      label: `${name}(${shortened(subjectOf(call))})`,
      check: { verdict, label: shortened(label) },
    },
  ];
  if (answer) {
    const check: Check =
      answer.choice === 'no'
        ? { verdict: 'deny', label: 'you said no' }
        : { verdict: 'allow', label: 'you said yes' };
    arrows.push({ kind: 'answer', check });
  }
  if (result) {
    arrows.push({ kind: isRefusal(result) ? 'refusal' : 'result', label: resultLabel(result) });
  }
  return arrows;
}

function resultLabel({ diff, summary, output }: ToolResult): string {
  return `result: ${diff ? `changed ${basename(diff.path)}` : (summary ?? output)}`;
}
