import { errorResponse, type ApiError } from '#src/models/messages-api/objection.ts';
import { use, type ToolResult } from '#workbench';
import before from '../../../harness/5-gate.ts?raw';
import reference from '../../../harness/6-errors.ts?raw';
import { runHarness, withChange } from '../run-harness.ts';

const OVERLOADED = { status: 529, message: 'Overloaded' };

export const overloadedBody = errorResponse(OVERLOADED).body;

const withoutJitter = withChange(reference, 'Math.random()', '0');

export interface Attempt {
  status: number;
  /** Seconds from the start of the run. */
  at: number;
}

/** The API gives each of these errors in turn, and after them it works. */
async function attemptsAfter(errors: ApiError[]): Promise<Attempt[]> {
  const { run } = await runHarness(withoutJitter, {
    mayGiveUp: true,
    *model() {
      for (const error of errors) yield error;
      return 'Done.';
    },
  });
  return run.exchanges.map(({ response, sentAt }) => ({
    status: response?.status ?? 0,
    at: Math.round(sentAt / 1000),
  }));
}

export const attempts = {
  shortOutage: await attemptsAfter(Array(3).fill(OVERLOADED)),
  longOutage: await attemptsAfter(Array(100).fill(OVERLOADED)),
  rateLimit: await attemptsAfter([
    { status: 429, message: 'Too many requests', headers: { 'retry-after': '10' } },
  ]),
  badRequest: await attemptsAfter([{ status: 400, message: 'max_tokens: this field is required' }]),
};

const PATH = 'settings.env';
const SETTINGS = 'HOST=localhost\nPORT=8000\nWORKERS=4\nLOG_LEVEL=info\n';

/** The model meant to change the port, and to write the other lines out as they were. */
export const cutCall = use('write_file', { path: PATH, content: 'HOST=localhost\nPORT=9000\nWOR' });

async function afterCutCall(source: string) {
  let results: ToolResult[] = [];
  const { machine } = await runHarness(source, {
    files: { [PATH]: SETTINGS },
    *model() {
      ({ results } = yield { content: [cutCall], stopReason: 'max_tokens' });
      return 'Done.';
    },
  });
  return { results, path: PATH, text: machine.read(PATH) ?? '' };
}

export const unchecked = await afterCutCall(before);
export const checked = await afterCutCall(reference);
