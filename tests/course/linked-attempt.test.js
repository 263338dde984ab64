import { expect, test } from 'vitest';
import situations from '../../content/lessons/permissions/modes/situations.exercise.ts';
import firstRules from '../../content/lessons/permissions/rules/first-rules.exercise.ts';
import guard from '../../content/lessons/permissions/hooks/guard.exercise.ts';
import playground from '../../content/playground.exercise.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { readItems } from '../../src/ui/storage/items.ts';
import SAMPLES from '../storage/samples/links-1.json' with { type: 'json' };
import { openTab } from '../support/storage.js';

const SETTINGS = '.claude/settings.json';
const script = SAMPLES.script.link;
const openCopy = (exercise, link) => openTab(exercise, { id: 'test@1', link });
const runScript = (tab, text) => perform(tab, [move.tell(text), move.finish]);

test('a link’s solution meets the goals, which are not checked until the reader acts', async () => {
  const sender = await openTab(firstRules);
  await perform(sender, firstRules.solution.moves);
  const reader = await openCopy(firstRules, sender.attempt);
  const met = async () => (await reader.update()).goals.every(({ grade }) => grade?.met);
  expect(await met()).toBe(false);
  await perform(reader, [move.finish]);
  expect(await met()).toBe(true);
});

test('an untouched exercise has only its variant to share', async () => {
  const tab = await openTab(situations);
  await tab.do(move.variant('unattended'), move.driver('live'));
  expect(tab.attempt).toEqual({ variant: 'unattended', files: [] });
});

test('a script is shared with what the learner set up, and without what it did', async () => {
  const tab = await openTab(playground);
  await tab.do(
    { type: 'terminal', line: 'echo made > made.txt' },
    { type: 'restart', tools: ['Bash'] },
    move.mode('acceptEdits'),
    move.edit('~/.claude/settings.json', '{}'),
  );
  await runScript(tab, 'echo output > output.txt');
  await runScript(tab, 'ls');
  expect(tab.file('output.txt')).toBe('output\n');
  const { attempt } = tab;
  expect(attempt).toMatchObject({
    script: 'echo output > output.txt\nls',
    mode: 'acceptEdits',
    tools: ['Bash'],
  });
  expect(attempt.files.map(({ path }) => path)).toEqual([
    'made.txt',
    '~/.claude/settings.json',
    SETTINGS,
  ]);
  expect((await openCopy(playground, attempt)).attempt).toEqual({ ...attempt, script: '' });
});

test.each([
  [situations, SAMPLES.exercise.link],
  [playground, script],
])('opening a link runs nothing and stores nothing (%#)', async (exercise, link) => {
  const copy = await openCopy(exercise, link);
  expect(await copy.update()).toMatchObject({ runId: { variant: link.variant }, mode: link.mode });
  expect(copy.file(SETTINGS)).toBe(link.files[0].text);
  expect(copy.run.journal.events.map(({ type }) => type)).not.toContain('response');
  expect(await readItems()).toEqual([]);
});

test.each([
  [[]],
  [[{ type: 'reset' }]],
  [[{ type: 'rerun' }]],
  [[{ type: 'restart' }]],
  [[move.driver('you'), move.driver('scripted')]],
])('a link’s hooks are held until they are accepted, after %j', async (actions) => {
  const copy = await openCopy(playground, script);
  await copy.do(...actions);
  await runScript(copy, 'ls');
  expect(copy.file('hook-ran')).toBeUndefined();
  await copy.do({ type: 'accept-hooks' }, { type: 'rerun' });
  await runScript(copy, 'ls');
  expect(copy.file('hook-ran')).toBe('');
});

test('no goal is checked while a link’s hooks are held, since a check could run them', async () => {
  const sender = await openTab(guard);
  await perform(sender, guard.solution.moves);
  const reader = await openCopy(guard, sender.attempt);
  const grades = async () => (await reader.update()).goals.map(({ grade }) => grade?.met);
  await reader.do(move.step);
  expect(await grades()).toEqual([undefined, undefined]);
  await perform(reader, [{ type: 'accept-hooks' }, move.finish]);
  expect(await grades()).toEqual([true, true]);
});

test('a link cannot set what its exercise does not let a learner set', async () => {
  const link = { variant: 'main', files: [], mode: 'bypassPermissions', prompt: 'Hi', tools: [] };
  const [copy, plain] = [await openCopy(firstRules, link), await openTab(firstRules)];
  expect([copy.run.mode, copy.attempt]).toEqual([plain.run.mode, plain.attempt]);
  expect(copy.run.journal.config.prompt).toBe(firstRules.prompt);
});

test('a file that cannot be written is named, and the rest of the link opens', async () => {
  const files = [{ path: '.git', text: 'A folder is in the way.' }, ...script.files];
  const copy = await openCopy(playground, { ...script, files });
  expect((await copy.save()).notice).toContain('.git could not be written');
  expect(copy.file(SETTINGS)).toBe(script.files[0].text);
});

test('changes to a copy outlast a reload, and Reset goes back to the link', async () => {
  await (await openCopy(playground, script)).do(move.edit(SETTINGS, '{}'));
  const reloaded = await openCopy(playground, script);
  expect(reloaded.file(SETTINGS)).toBe('{}');
  await reloaded.do({ type: 'reset' });
  expect(reloaded.file(SETTINGS)).toBe(script.files[0].text);
  expect((await reloaded.save()).undo).toBe('reset');
});

test('adopting a copy keeps the reader’s own run, and keeps the hooks held', async () => {
  const own = await openTab(playground);
  await own.do(move.variant('slugs'), move.edit('mine', 'Typed'), move.variant('shop'));
  const copy = await openCopy(playground, script);
  const run = { variant: 'slugs', driver: 'scripted', journal: copy.run.journal };
  await own.do({ type: 'adopt', run });
  expect([own.file('mine'), own.file(SETTINGS)]).toEqual([undefined, script.files[0].text]);
  expect(await own.update()).toMatchObject({
    heldHooks: ['touch hook-ran'],
    save: { undo: 'link', earlier: [{ replacedBy: 'link' }] },
  });
  await own.do({ type: 'undo' });
  expect(own.file('mine')).toBe('Typed');
});
