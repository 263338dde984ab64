import { toText } from '../../text/to-text.ts';
import type { Verdict } from '../decision.ts';
import type { JsonPath } from './json.ts';

/** Something to tell the author of a settings file. */
export interface Problem {
  /** The problem in a sentence or two, in which backticks mark code. */
  message: string;
  /** Set if none of the file can be used. */
  fatal?: true;
  /** The value that is at fault, unless the problem is fatal. */
  path?: JsonPath;
  /** Set if something that was meant to stop calls does nothing as a result. */
  losesGuard?: boolean;
  /** The list entry that could not be parsed as a rule, if that is the problem. */
  malformed?: { list: Verdict; text: string };
}

/** The line that a fatal problem's message opens with. */
export function lineNamedBy({ message }: Problem): number | undefined {
  const [, line] = /^(?:Line|Invalid JSON at line) (\d+)/.exec(message) ?? [];
  return line === undefined ? undefined : Number(line);
}

/** A value that Claude Code does not accept. What follows from that depends on where it is. */
export interface InvalidValue {
  path: JsonPath;
  /** One sentence that names the value and says what is wrong with it. */
  message: string;
}

const MAX_QUOTED_LENGTH = 80;

/** Marks the user's text as code. A backtick of their own would end the code early. */
export function asCode(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `\`${short.replaceAll('`', "'").replaceAll('\n', ' ')}\``;
}

/** A value as it is written in JSON, so that `"5"` can be told from `5`. */
export function quoteValue(value: unknown): string {
  return asCode(typeof value === 'string' ? JSON.stringify(value) : toText(value));
}

/** A path as a programmer would write it, such as `hooks.PreToolUse[0].matcher`. */
export function quotePath(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return asCode(steps.join('').replace(/^\./, ''));
}
