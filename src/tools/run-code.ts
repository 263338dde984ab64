import { z } from 'zod';
import { isError, resultText } from '../agent/result.ts';
import { defineTool } from '../agent/tool.ts';
import { counted } from '../text/counted.ts';
import { saveIfLong } from './shared/long-output.ts';

const MAX_CHARACTERS = 30_000;

export const runCode = defineTool({
  name: 'RunCode',
  description:
    'Runs JavaScript that can call your other tools, as in `await tools.Grep({ pattern })`. A ' +
    'call gives its output as a string, or throws. You see only what it prints with console.log.',
  status:
    "The sandbox's own. It stands for the API's programmatic tool calling, which runs Python.",
  category: 'shell',
  readOnly: false,
  input: z.strictObject({
    code: z.string().describe('The program. It may use await at the top level'),
  }),
  // The program can touch nothing but tools, and each of those calls is judged by itself.
  access: () => ({ kind: 'tool', unasked: true }),

  async run({ code }, { callTool, signal, workspace }) {
    const { runIsolated } = await import('../workspace/javascript.ts');
    const quickJS = await workspace.hosts.loadQuickJS();
    let calls = 0;
    const { printed, error } = await runIsolated(quickJS, code, signal, async (name, input) => {
      if (name === 'RunCode') return { error: 'A program cannot start another.' };
      calls++;
      const result = await callTool(name, input);
      return isError(result) ? { error: resultText(result) } : { value: result.output };
    });
    const output = [error, printed].filter(Boolean).join('\n') || '(it printed nothing)';
    const result = {
      output,
      summary: counted(calls, 'inner call'),
      ...(error && { failure: 'other' as const }),
    };
    return saveIfLong(result, MAX_CHARACTERS, workspace.files);
  },
});
