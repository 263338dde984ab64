import { relative } from 'pathe';
import { isRefusal } from '../agent/result.ts';
import type { Call } from '../agent/conversation.ts';
import type { Hosts } from '../workspace/hosts.ts';
import { HOME } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Case, RecordedCall, Suite } from './format.ts';
import { replay } from './replay.ts';
import { scaffold } from './scaffold.ts';

export interface Mismatch {
  field: string;
  expected: unknown;
  actual: unknown;
}

export interface CheckedCall {
  call: RecordedCall;
  /** The list is empty if the sandbox did what the real product did. */
  mismatches: Mismatch[];
  compared: Case['compare'];
  /** Set if the sandbox's denial was counted as the product's plain error. */
  isReclassified: boolean;
}

type Texts = Record<string, string | null>;

/** Runs one case in a new workspace. Files that end up wrong count against the case's last call. */
export async function checkCase(
  suite: Suite,
  recorded: Case,
  hosts: Hosts,
): Promise<CheckedCall[]> {
  const workspace = await scaffold(suite, recorded, hosts);
  const before = textsIn(workspace);
  const checked = (await replay(recorded, workspace)).map(({ recorded: call, actual }) => ({
    call,
    mismatches: compareCall(call, actual, recorded.compare),
    compared: recorded.compare,
    isReclassified: actual !== undefined && isDeniedSubagent(actual),
  }));
  if (recorded.compare === 'all' && recorded.changed) {
    checked.at(-1)?.mismatches.push(...compareFiles(recorded.changed, before, textsIn(workspace)));
  }
  return checked;
}

function differences(fields: Record<string, [expected: unknown, actual: unknown]>): Mismatch[] {
  return Object.entries(fields).flatMap(([field, [expected, actual]]) =>
    expected === actual ? [] : { field, expected, actual },
  );
}

/** What a recording would show of the call: a prompt, a denial, another failure, or none of those. */
function decisionOf(call: Call): string {
  const { decision, result } = call;
  if (isDeniedSubagent(call)) return 'none';
  const isApprovedByHook = decision?.hookMayApprove && result?.failure !== 'denied';
  if (decision && decision.verdict !== 'allow' && !isApprovedByHook) return decision.verdict;
  return result?.failure ? 'none' : 'allow';
}

/**
 * Claude Code refuses a denied type of subagent with a plain error, and reports no denial. The
 * sandbox refuses it too, but names the rule. The two count as agreeing, and the figures say so.
 */
function isDeniedSubagent({ decision }: Call): boolean {
  return decision?.verdict === 'deny' && /^(Agent|Task)\([^:]+\)$/.test(decision.rule?.text ?? '');
}

function compareCall({ expect }: RecordedCall, actual: Call | undefined, compare: Case['compare']) {
  const decision = differences({ decision: [expect.decision, actual && decisionOf(actual)] });
  const result = actual?.result;
  if (compare === 'decision' || decision.length > 0 || !result) return decision;
  if (isRefusal(result)) return [];
  return differences({
    error: [expect.error, result.failure],
    exitCode: [expect.exitCode, result.exitCode],
    ...(expect.output !== undefined && {
      output: [expect.output.trimEnd(), result.output.trimEnd()],
      more: [expect.more ?? false, result.more ?? false],
    }),
  });
}

/**
 * The files that a case records: everything under home, except git's data and the user's settings.
 */
function textsIn({ files, root }: Workspace): Texts {
  const unwatched = new RegExp(`/\\.git(/|$)|^${HOME}/\\.(claude|cache|config|local|npm)`);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return Object.fromEntries(
    [...files.walk(HOME)]
      .filter((path) => !unwatched.test(path) && files.lstat(path)?.kind === 'file')
      .map((path) => [relative(root, path), decoder.decode(files.read(path))]),
  );
}

function compareFiles(changed: Texts, before: Texts, after: Texts): Mismatch[] {
  const expected = { ...before, ...changed };
  const paths = Object.keys({ ...expected, ...after });
  return paths.flatMap((path) =>
    differences({
      [`file ${path}`]: [comparable(path, expected[path]), comparable(path, after[path])],
    }),
  );
}

/** Notebooks are equal if their JSON is, whatever its spacing and key order. */
function comparable(path: string, text: string | null = null): string | null {
  if (text === null || !path.endsWith('.ipynb')) return text;
  const sortKeys = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  try {
    return JSON.stringify(JSON.parse(text, sortKeys));
  } catch {
    return text;
  }
}
