import { mergeSettings } from '../src/permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../src/permissions/without-workspace.ts';
import { requestFor } from '../src/tools/permission-request.ts';
import { figure, median, timed } from './support.js';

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
  const rules = Array.from({ length: count }, (_, n) => SHAPES[n % SHAPES.length](n));
  const third = (index) => rules.filter((_, n) => n % 3 === index);
  const settings = mergeSettings({
    project: JSON.stringify({ permissions: { deny: third(0), ask: third(1), allow: third(2) } }),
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
  ];
};
