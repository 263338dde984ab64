import { applyFixes } from '../src/permissions/advice/apply-fixes.ts';
import { reviewSettings } from '../src/permissions/advice/review.ts';
import { mergeSettings } from '../src/permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../src/permissions/without-workspace.ts';
import { requestFor } from '../src/tools/permission-request.ts';
import { figure, inBrowser, median, percentile, timed } from './support.js';

/** Three commands and three paths. Nothing matches, so every rule is tried. */
const REQUEST = requestFor('Bash', {
  command: 'npm run build && cat src/a.py docs/b.md | tee out/log.txt',
});
const SHAPES = [
  (n) => `Bash(npm run task${n} *)`,
  (n) => `Bash(* --flag${n})`,
  (n) => `Read(src/module${n}/**)`,
  (n) => `Edit(**/*.ext${n})`,
];

function timeWith(count) {
  const settings = mergeSettings({
    project: settingsWith(count, RULE_SETS['rules of four shapes']),
  });
  return median(201, () =>
    timed(() => decideWithoutWorkspace(REQUEST, settings, { root: '/home/user/project' })),
  );
}

/** The path nearly matches at every depth, which is the worst case for a pattern. */
function timeDeepPath(repeats) {
  const deny = [`Read(${'**/a/'.repeat(repeats)}b)`];
  const settings = mergeSettings({ project: JSON.stringify({ permissions: { deny } }) });
  const request = requestFor('Read', { file_path: `${'a/'.repeat(40)}c` });
  return median(201, () =>
    timed(() => decideWithoutWorkspace(request, settings, { root: '/home/user/project' })),
  );
}

/** Each makes a rule from its number. Every list gets a third of the rules. */
const RULE_SETS = {
  'rules of four shapes': (n) => SHAPES[n % SHAPES.length](n),
  'rules that share their first words': (n) => `Bash(git -C app * --flag${n} *)`,
  'rules that each need a fix': (n) =>
    [
      `Write(src/module${n}/**)`,
      `Bash(npm run task${n}: *)`,
      `WebFetch(https://host${n}.test)`,
      `Bash(do task${n})`,
    ][n % 4],
  'rules that shadow each other': (n) => SHAPES[Math.floor(n / 3) % 4](Math.floor(n / 3)),
};

function settingsWith(count, ruleOf) {
  const rules = Array.from({ length: count }, (_, n) => ruleOf(n));
  const third = (index) => rules.filter((_, n) => n % 3 === index);
  return JSON.stringify(
    { permissions: { deny: third(0), ask: third(1), allow: third(2) } },
    null,
    2,
  );
}

function timeAdvice(count, ruleOf) {
  const texts = { project: settingsWith(count, ruleOf) };
  return median(5, () =>
    timed(() => applyFixes(texts, reviewSettings(texts, { root: '/home/user/project' }))),
  );
}

async function adviceRows() {
  const rows = [];
  for (const [name, ruleOf] of Object.entries(RULE_SETS)) {
    // The larger goes first, so that the smaller is not timed while the code is still cold.
    const [large, small] = [await timeAdvice(10_000, ruleOf), await timeAdvice(1000, ruleOf)];
    rows.push({
      measure: `Advice on 10,000 ${name}`,
      value: large,
      unit: 'ms',
      baseline: `1,000, ${figure(small, 'ms')}, so ${figure(large / small, 'times')}`,
      target: 'about 10 times',
    });
  }
  return rows;
}

/** From a key until the page has drawn twice, which takes in the work that React put off. */
async function timeTyping(page, field) {
  await field.evaluate((area) => {
    const position = area.value.indexOf('module') + 1;
    area.focus();
    area.setSelectionRange(position, position);
  });
  const times = [];
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  while (times.length < 21)
    times.push(await timed(() => page.keyboard.press('x').then(frame).then(frame)));
  return percentile(times, 0.5);
}

async function typingRow(page) {
  const text = settingsWith(10_000, RULE_SETS['rules that each need a fix']);
  await page.setContent('<textarea style="width: 600px; height: 320px"></textarea>');
  await page.locator('textarea').evaluate((area, text) => void (area.value = text), text);
  const plain = await timeTyping(page, page.locator('textarea'));

  await page.goto('/permissions/');
  await page.locator('.settings-text:not([readonly])').waitFor();
  const file = { name: 'settings.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Open a file').setInputFiles(file);
  await page.getByText(/,\d{3} errors/).waitFor();
  return {
    measure: 'A key typed among 10,000 rules',
    value: await timeTyping(page, page.locator('.settings-text')),
    unit: 'ms',
    baseline: `a plain text area, ${figure(plain, 'ms')}`,
  };
}

export default async () => {
  const [none, thousand, tenThousand] = [
    await timeWith(0),
    await timeWith(1000),
    await timeWith(10_000),
  ];
  return [
    {
      measure: 'A decision against 1,000 rules',
      value: thousand,
      unit: 'ms',
      baseline: `no rules, ${figure(none, 'ms')}`,
      target: '5 ms',
    },
    {
      measure: 'Against 10,000 rules',
      value: tenThousand,
      unit: 'ms',
      baseline: `${figure(tenThousand / thousand, 'times')} the last`,
      target: 'about 10 times',
    },
    {
      measure: '`**/a/` eight times, against a path 40 deep',
      value: await timeDeepPath(8),
      unit: 'ms',
      baseline: `once, ${figure(await timeDeepPath(1), 'ms')}`,
      target: '5 ms',
    },
    ...(await adviceRows()),
    await inBrowser((withPage) => withPage(typingRow)),
  ];
};
