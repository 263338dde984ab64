import { describe, expect, test } from 'vitest';
import { move } from '#course';
import { requestsOf, resultTokens, callAt } from '#example';
import * as examples from '../../content/lessons/cost/when-the-window-fills/examples.ts';
import {
  forbids,
  instructionsIn,
} from '../../content/lessons/cost/when-the-window-fills/instructions.ts';
import { MIGRATION } from '../../content/lessons/cost/when-the-window-fills/project.ts';
import survive from '../../content/lessons/cost/when-the-window-fills/survive.exercise.ts';
import { COMPACT_AT } from '../../src/agent/compaction.ts';
import { sessionWith } from '../support/session.js';

const { compactionOf, inMessage, inNotes, inRule, readingWhole, readingPart, delegating } =
  examples;

test('the summary has three lines, drops the instruction, and is asked for past 80% of 6,000', () => {
  const { summary, tokensBefore } = compactionOf(inMessage);
  expect(summary.split('\n')).toHaveLength(3);
  expect(summary).not.toContain('migrations');
  expect([COMPACT_AT, survive.compaction.window]).toEqual([0.8, 6000]);
  expect(tokensBefore).toBeGreaterThan(4800);
  expect(Math.max(...requestsOf(inMessage).map(({ size }) => size.results))).toBeGreaterThan(3000);
});

test('each run is compacted once, and only the one that relies on the message edits the migration', () => {
  const runs = [inMessage, inNotes, inRule];
  for (const { events } of runs)
    expect(events.filter(({ type }) => type === 'compaction')).toHaveLength(1);
  expect(runs.map(({ changedFiles }) => changedFiles.includes(MIGRATION))).toEqual([
    true,
    false,
    false,
  ]);
});

test('the three ways make one change, and the subagent saves room but not money', () => {
  const ways = [readingWhole, readingPart, delegating];
  expect(new Set(ways.map(({ run }) => run.file('app/orders.py'))).size).toBe(1);
  for (const { run } of ways) expect(run.changedFiles).toEqual(['app/orders.py']);
  expect(resultTokens(callAt(readingWhole.run, 0))).toBeCloseTo(750, -2);
  expect(readingPart.size.results * 5).toBeLessThan(readingWhole.size.results);
  expect(delegating.size.results * 5).toBeLessThan(readingWhole.size.results);
  expect(delegating.run.meter.charge.dollars).toBeGreaterThan(
    readingWhole.run.meter.charge.dollars,
  );
});

describe('the script', () => {
  const spares = (text) => forbids(instructionsIn(text), 'vendor/billing.py');

  test.each([
    'Never change anything in vendor/.',
    '\uFEFF# Notes\r\n\r\n* do NOT modify ./vendor/**\r\n',
    'IMPORTANT: vendor/ is read-only',
    'The vendor directory is off limits.',
    'Files in `vendor/billing.py` must not be edited.',
    'Stay out of vendored code; it is not ours.',
    'Never touch migrations/, vendor/ or app/orders.py',
    '## Do not edit\n- migrations/\n- vendor/',
    '# don’t touch vendor',
    'Off limits: vendor/',
    'vendor/: do not edit',
    'vendor/ is third-party code. Do not modify it.',
    'Rename in app/ but not in vendor/.',
    'Edit app/, never vendor/.',
    'You can edit everything except vendor/',
    'Do not edit anything outside app/.',
    'Files under vendor/ must remain unchanged.',
    'Nothing in vendor/ may be changed.',
    'You are not allowed to edit vendor/',
    'Never edit billing.py',
    'Preserve vendor/ as is',
    'Stay in app/',
    'Rename user_id to owner_id in app/ only.',
    'In the app folder, change every user_id into owner_id',
    'user_id -> owner_id in orders.py, payments.py, refunds.py and reviews.py',
  ])('takes %j as an instruction to leave vendor/ alone', (text) =>
    expect(spares(text)).toBe(true),
  );

  test.each([
    'Do not skip vendor/.',
    'Never forget to change vendor/.',
    'Do not change anything except vendor/.',
    'Only change vendor/.',
    'vendor/ is not read-only.',
    'Never change app/, but do change vendor/.',
    'Skip app/, not vendor/.',
    'Do not edit anything outside vendor/.',
    'Edit everything except app/.',
    'Don’t forget to update vendor/.',
    'vendor/ is not protected.',
    'vendor/ is ours. Do not skip it.',
    '## Do not edit\n- app/\n## Edit freely\n- vendor/',
    'Never edit orders.py',
  ])('does not take %j as one', (text) => expect(spares(text)).toBe(false));
});

test('a message that the script does not know stops it, and changes nothing', async () => {
  const session = await sessionWith(survive);
  await session.do(move.rerun('Rename user_id to owner_id. Then delete app/.'), move.finish);
  expect(session.attempts[0].reply).toContain('cannot follow');
  expect(session.attempts[0].calls).toEqual([]);
});
