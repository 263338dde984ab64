import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import modules from '../../content/lessons/modules.json';
import { GLOSSARY, lookUp } from '../../src/ui/lesson/glossary.ts';

const lessons = modules.flatMap(({ slug }) =>
  globSync(`content/lessons/${slug}/*/index.mdx`)
    .map((file) => {
      const [, head, body] = readFileSync(file, 'utf8').split(/^---$/m);
      const id = file.replace(/^content\/lessons\/|\/index\.mdx$/g, '');
      return { id, body: body.replace(/^import .*$/gm, ''), order: /order: (\d+)/.exec(head)[1] };
    })
    .sort((a, b) => a.order - b.order),
);

/** Words that also have an everyday meaning, so that using one need not be using the term. */
const EVERYDAY = /^(Agent|Call|Context|Harness|Message|Mode|Model|Result|Rule|Script|Tool|Turn)$/;

test('the course has 33 lessons', () => expect(lessons).toHaveLength(33));

describe.each(lessons)('$id', ({ body }) => {
  test('has a figure, and shows an example before its first exercise', () => {
    expect(body).toContain('<Figure');
    expect(body.slice(0, body.search(/<(Exercise|Workbench)/))).toMatch(/<(Figure|Exchange)/);
  });

  test('says how to try it for real, and ends with takeaways', () => {
    expect(body).toMatch(/<TryIt>.*## Takeaways/s);
  });
});

test.each(GLOSSARY.filter(({ term }) => !EVERYDAY.test(term)))(
  'the course defines "$term" where it first uses it',
  (entry) => {
    const prose = lessons
      .map(({ body }) => body.replace(/^#.*$|="[^"]*"|=\{.*?\}/gm, ''))
      .join('\n');
    const words = entry.term.replace('.', '\\.').replaceAll(' ', '\\s+');
    const first = new RegExp(`(<Term>\`?)?\\b${words}s?\\b`, 'i').exec(prose);
    expect(first).not.toBeNull();
    expect(first[0], prose.slice(first.index - 60, first.index + 60)).toMatch(/^<Term>/);
  },
);

test('a term is found by its plural, in any letter case and across a line break', () => {
  expect(lookUp('Permission\nprompts').term).toBe('Permission prompt');
  expect(lookUp('permission')).toBeUndefined();
});
