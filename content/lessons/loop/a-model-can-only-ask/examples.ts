import { defineTool, move, z } from '#course';
import { callAt, requestAfter, runExample } from '#example';

export const QUESTION = 'Which port does config.py set?';
export const ANSWER = 'It sets port 8042.';
export const SYSTEM = 'You help with the code in this project.';
export const FILE_LINES = 300;

const readFile = defineTool({
  name: 'read_file',
  description: 'Returns the text of one file in the project.',
  category: 'file',
  readOnly: true,
  input: z.strictObject({ path: z.string() }),
  access: ({ path }) => ({ kind: 'read', path }),
  run: ({ path }, { workspace: { files, root } }) => ({
    output: files.readText(`${root}/${path}`).trimEnd(),
  }),
});

const reading = (path: string, text: string) =>
  runExample({
    workspace: 'project',
    files: { [path]: text },
    system: SYSTEM,
    tools: [readFile],
    prompt: QUESTION,
    moves: [move.call('read_file', { path }), move.reply(ANSWER)],
  });

export const portRun = await reading('config.py', 'PORT = 8042\n');
export const portCall = callAt(portRun, 0);

const { tools, messages } = requestAfter(portRun.events).request;
export const [definition] = tools;
export const [, callMessage, resultMessage] = messages;

const CODE_LINE = '    total += line.price * line.quantity\n';
export const longFileRun = await reading('orders.py', CODE_LINE.repeat(FILE_LINES));
