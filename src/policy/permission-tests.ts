// `.claude/permission-tests.json` lists calls under the verdict that each should get. People write
// it by hand or export it from the permissions page, and `dispatch-lab check` runs it.
import { parseTree } from 'jsonc-parser';
import type { Verdict } from '../permissions/decision.ts';
import { parseObject } from '../permissions/settings/json.ts';
import { asCode, quoteValue } from '../permissions/settings/problem.ts';

export const TESTS_FILE = '.claude/permission-tests.json';
export const MAX_TESTS = 5000;

/** `version` defaults to this, so an export leaves it out. */
const VERSION = 1;
const VERDICTS: Verdict[] = ['allow', 'ask', 'deny'];

export interface Expectation {
  /** The call, written as on the permissions page. */
  line: string;
  want: Verdict;
}

/** Throws an error that names the cause. */
export function parseTests(source: string): Expectation[] {
  const text = source.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw new Error('It is empty.');
  const json = parseObject(text, 'The tests');
  if (typeof json === 'string') throw new Error(json);
  const { version = VERSION, ...lists } = json;
  if (version !== VERSION)
    throw new Error(`It has version ${quoteValue(version)}, and only version ${VERSION} is known.`);
  const tests = Object.entries(lists).flatMap(([key, calls]) => readList(key, calls));
  refuseRepeatedKeys(text);
  if (tests.length > MAX_TESTS)
    throw new Error(`It has more than ${MAX_TESTS} calls, which is the limit.`);
  return tests;
}

/** JSON keeps only the last of two lists with one name, so the tests in the first would never run. */
function refuseRepeatedKeys(text: string): void {
  const keys = (parseTree(text)?.children ?? []).map(({ children }) =>
    String(children?.[0]?.value),
  );
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated) throw new Error(`It has ${asCode(repeated)} twice. Join the two lists.`);
}

/** An unknown key is refused, because the tests under a misspelt `deny` would pass by never running. */
function readList(key: string, calls: unknown): Expectation[] {
  const want = VERDICTS.find((verdict) => verdict === key.toLowerCase());
  if (!want)
    throw new Error(`Its keys must be \`allow\`, \`ask\` and \`deny\`, but it has ${asCode(key)}.`);
  if (!Array.isArray(calls))
    throw new Error(`\`${key}\` must be a list of calls, in square brackets.`);
  return [...new Set(calls)].map((line: unknown) => {
    if (typeof line === 'string' && line.trim() !== '') return { line, want };
    throw new Error(
      `\`${key}\` has ${quoteValue(line)}, which is not a call such as \`"npm test"\`.`,
    );
  });
}

export function serialiseTests(tests: Expectation[]): string {
  const listed = (verdict: Verdict) =>
    tests.filter(({ want }) => want === verdict).map(({ line }) => line);
  const lists = VERDICTS.map((verdict) => [verdict, listed(verdict)]);
  return `${JSON.stringify(Object.fromEntries(lists), null, 2)}\n`;
}
