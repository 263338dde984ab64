import { z } from 'zod';
import { defineTool } from '../agent/tool.ts';
import { counted } from '../text/counted.ts';
import { numberField } from './shared/fields.ts';

export const toolSearch = defineTool({
  name: 'ToolSearch',
  description:
    'Loads the definitions of deferred tools, so that you can call them from your next response on.',
  category: 'mcp',
  readOnly: true,
  input: z.strictObject({
    query: z.string().describe('Keywords, or select:name,name for tools that you know'),
    max_results: numberField(z.int().min(1).max(20))
      .default(5)
      .describe('How many to load: 5 unless set'),
  }),
  describe: ({ deferred }) => `Deferred: ${deferred.map(({ name }) => name).join(', ') || 'none'}.`,
  access: () => ({ kind: 'tool', unasked: true }),

  async run({ query, max_results }, { state, deferredTools }) {
    const { ranked } = await import('../workspace/ranking.ts');
    const names = /^select:(.*)/
      .exec(query)?.[1]
      ?.split(/\s*,\s*/)
      .map((name) => name.trim());
    const found = names
      ? deferredTools().filter(({ name }) => names.includes(name))
      : ranked(
          deferredTools(),
          ({ name, description }) => `${name} ${name} ${description}`,
          query,
        ).slice(0, max_results);
    for (const { name } of found) state.loadedTools.add(name);
    return {
      header: found.length > 0 ? 'Loaded:' : 'No deferred tool matches.',
      output: found.map(({ name }) => name).join('\n'),
      summary: `${counted(found.length, 'tool')} loaded`,
    };
  },
});
