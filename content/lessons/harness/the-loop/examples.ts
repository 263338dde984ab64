// The lesson's requests go to the same API as the checks' do, so its responses and errors are real.
import { Random } from '#src/course/workbench/random.ts';
import { BASE_URL } from '#src/course/workbench/record-run.ts';
import { ScriptedApi } from '#src/course/workbench/scripted-api.ts';
import type { ApiMessage } from '#src/models/messages-api/request.ts';
import { blocksOf, say, think, use, type Reply, type Steps } from '#workbench';
import slugScript from '../../../workspaces/slugs/slug.sh?raw';
import testScript from '../../../workspaces/slugs/test.sh?raw';

export const TASK = 'Why does the test fail?';
const FILES: Record<string, string> = { 'slug.sh': slugScript, 'test.sh': testScript };

function* model(): Steps<Reply> {
  const reads = Object.keys(FILES).map((path) => use('read_file', { path }));
  yield { content: [think('I need to see the code.'), say('I will read both files.'), ...reads] };
  return {
    content: [
      think('Nothing changes the case.'),
      say('slug.sh leaves capital letters as they are.'),
    ],
  };
}

interface Answer {
  status: number;
  body: Pick<ApiMessage, 'content'> & { stop_reason?: string; error?: { message: string } };
}

const createApi = () => new ScriptedApi(model, { random: new Random('the loop'), now: () => 0 });

async function send(api: ScriptedApi, messages: ApiMessage[], key = api.key): Promise<Answer> {
  const { status, body } = await api.respond({
    url: `${BASE_URL}/v1/messages`,
    method: 'POST',
    headers: {
      'x-api-key': key,
      'anthropic-version': '2026-10-21',
      'content-type': 'application/json',
    },
    body: JSON.stringify({ model: 'claude-haiku-5-5', max_tokens: 8192, messages }),
  });
  return { status, body: JSON.parse(body) as Answer['body'] };
}

/** The three messages that a right second request holds. */
export type History = Record<'task' | 'response' | 'results', ApiMessage>;

const task: ApiMessage = { role: 'user', content: [{ type: 'text', text: TASK }] };

/** Sends the task, reads the files that the model asks for, and sends what `arrange` makes of it. */
export async function secondRequest(arrange: (history: History) => ApiMessage[]) {
  const api = createApi();
  const { content } = (await send(api, [task])).body;
  const results = blocksOf({ content }, 'tool_use').map(({ id, input }) => ({
    type: 'tool_result' as const,
    tool_use_id: id,
    content: [{ type: 'text' as const, text: FILES[String(input.path)] ?? '' }],
  }));
  const messages = arrange({
    task,
    response: { role: 'assistant', content },
    results: { role: 'user', content: results },
  });
  return { messages, ...(await send(api, messages)) };
}

const right = await secondRequest(({ task, response, results }) => [task, response, results]);
const [firstCall] = blocksOf(right.messages[1], 'tool_use');

export const call = firstCall;
export const result = { type: 'tool_result', tool_use_id: firstCall?.id, content: slugScript };
export const answer = { content: right.body.content, stop_reason: right.body.stop_reason };
export const wrongKey = await send(createApi(), [task], 'oops');
