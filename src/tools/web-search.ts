import { z } from 'zod';
import { ToolFailure } from '../agent/result.ts';
import { defineTool } from '../agent/tool.ts';
import { counted } from '../text/counted.ts';

const MAX_RESULTS = 5;

export const webSearch = defineTool({
  name: 'WebSearch',
  description:
    'Searches the web, and returns titles, addresses and snippets. Cite the pages that you use.',
  category: 'web',
  readOnly: true,
  input: z.strictObject({
    query: z.string().min(2).describe('What to search for'),
    allowed_domains: z
      .array(z.string())
      .optional()
      .describe('Search only these domains and their subdomains'),
    blocked_domains: z
      .array(z.string())
      .optional()
      .describe('Leave out these domains and their subdomains'),
  }),
  shorthand: (query) => ({ query }),
  access: () => ({ kind: 'tool', unasked: false }),

  validate({ allowed_domains, blocked_domains }) {
    if (allowed_domains?.length && blocked_domains?.length) {
      throw new ToolFailure('bad-input', 'Give allowed_domains or blocked_domains, not both.');
    }
  },

  async run({ query, allowed_domains = [], blocked_domains = [] }, { workspace }) {
    const { extract, loadPages } = await import('../workspace/web.ts');
    const { ranked } = await import('../workspace/ranking.ts');
    const isAmong = (domains: string[], url: string) =>
      domains.some((domain) => `.${new URL(url).host}`.endsWith(`.${domain.trim().toLowerCase()}`));
    const pages = (await loadPages(workspace.hosts)).filter(
      ({ url }) =>
        (allowed_domains.length === 0 || isAmong(allowed_domains, url)) &&
        !isAmong(blocked_domains, url),
    );
    const results = ranked(pages, ({ title, markdown }) => `${title} ${markdown}`, query).slice(
      0,
      MAX_RESULTS,
    );
    return {
      output: results
        .map(
          (page, index) =>
            `${index + 1}. [${page.title}](${page.url})\n   ${extract(page, query, 1)}`,
        )
        .join('\n'),
      footer:
        results.length > 0
          ? '[From the bundled web. Cite the addresses that you rely on]'
          : 'No page on the bundled web matches.',
      summary: counted(results.length, 'result'),
    };
  },
});
