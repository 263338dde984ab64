import { expect, test, vi } from 'vitest';
import { sessionWith } from '../support/session.js';

const page = { url: 'http://docs.example.com/routers/?a=1', prompt: 'What is a prefix?' };

test('WebFetch gives a labelled extract in Markdown, and caches for 15 minutes', async () => {
  const session = await sessionWith();
  const first = await session.call('WebFetch', page);
  expect(first).toMatchObject({
    summary: 'fetched',
    output: expect.stringContaining('`APIRouter(prefix="/topics")`'),
    footer: expect.stringContaining('An extract'),
  });

  const after = async (seconds) => {
    await session.call('Bash', { command: `sleep ${seconds}`, timeout: 600_000 });
    return (await session.call('WebFetch', page)).summary;
  };
  expect([await after(500), await after(500)]).toEqual(['from the cache', 'fetched']);
});

test.each([
  ['https://docs.example.com/nope', /404/],
  ['https://other.invalid/', /not on the sandbox's bundled web/],
  ['file:///etc/passwd', /does not fit/],
])('WebFetch refuses %s without a request', async (url, why) => {
  const fetch = vi.spyOn(globalThis, 'fetch');
  expect((await (await sessionWith()).call('WebFetch', { url, prompt: '' })).output).toMatch(why);
  expect(fetch).not.toHaveBeenCalled();
});

test('WebSearch ranks, cites and filters', async () => {
  const session = await sessionWith();
  const hosts = async (input) =>
    [...(await session.call('WebSearch', input)).output.matchAll(/\(https:\/\/([^/]+)/g)].map(
      ([, host]) => host,
    );
  expect((await hosts({ query: 'validator warning' }))[0]).toBe('forum.example.net');
  expect(await hosts({ query: 'router', allowed_domains: ['Example.org'] })).toEqual([
    'blog.example.org',
  ]);
  expect(await hosts({ query: 'router', blocked_domains: ['example.org'] })).toEqual([
    'docs.example.com',
  ]);
  expect(await hosts({ query: 'zebra' })).toEqual([]);
  expect(
    (
      await session.call('WebSearch', {
        query: 'router',
        allowed_domains: ['a'],
        blocked_domains: ['b'],
      })
    ).failure,
  ).toBe('bad-input');
});
