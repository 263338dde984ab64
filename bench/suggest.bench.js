import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeHistory } from './history-folder.js';
import { figure, inBrowser, percentile, timed } from './support.js';

const [SESSIONS, CALLS_IN_EACH, RUNS] = [2000, 50, 5];

/** These allow little that the history does, so that most of its commands and edits still prompt. */
const PERMISSIONS = {
  allow: Array.from({ length: 30 }, (_, index) => `Bash(npm run task${index} *)`),
  ask: ['Bash(git push *)', 'Edit(/migrations/**)'],
  deny: ['Bash(curl *)', 'Bash(sudo *)', 'Read(.env)', 'Read(~/.ssh/**)', 'Edit(/dist/**)'],
};

/** Times whole processes, in turns, so that a busy machine slows both alike. */
async function compareCommands(folder, sessions) {
  const env = { ...process.env, CLAUDE_CONFIG_DIR: join(folder, 'config') };
  const options = { env, maxBuffer: 2 ** 28 };
  const run = (...args) =>
    execFileSync(process.execPath, ['bin/cli/main.js', ...args, sessions, '--json'], options);
  const times = { census: [], suggest: [] };
  let output;
  while (times.census.length < RUNS) {
    times.census.push(await timed(() => run('census')));
    times.suggest.push(await timed(() => (output = run('suggest', '--project', folder))));
  }
  const { prompts, denials, allowed, promptsSaved } = JSON.parse(output).totals;
  if (prompts + denials + allowed !== SESSIONS * CALLS_IN_EACH || promptsSaved === 0)
    throw new Error('The command did not judge every call, or found nothing to suggest.');
  return { census: percentile(times.census, 0.5), suggest: percentile(times.suggest, 0.5) };
}

async function tickOnThePage(page, sessions) {
  await page.goto('/traces/');
  const tab = page.getByRole('tab', { name: 'What would my settings' });
  const rule = page.getByRole('checkbox', { name: /saves/ }).first();
  const opening = await timed(async () => {
    await page.getByLabel('Choose a folder').setInputFiles(sessions);
    await tab.waitFor();
  });
  const judging = await timed(async () => {
    await tab.click();
    await rule.waitFor();
  });
  const ticking = await timed(async () => {
    await rule.check();
    await page.getByText('The ticked rules save').waitFor();
  });
  return { opening, judging, ticking };
}

export default async () => {
  const folder = mkdtempSync(join(tmpdir(), 'suggest-'));
  const sessions = join(folder, 'sessions');
  try {
    writeHistory(sessions, SESSIONS, CALLS_IN_EACH);
    mkdirSync(join(folder, '.claude'));
    const settings = JSON.stringify({ permissions: PERMISSIONS });
    writeFileSync(join(folder, '.claude/settings.json'), settings);

    const { census, suggest } = await compareCommands(folder, sessions);
    const { opening, judging, ticking } = await inBrowser((withPage) =>
      withPage((page) => tickOnThePage(page, sessions)),
    );
    return [
      {
        measure: '`suggest` on 2,000 sessions with 100,000 calls',
        value: suggest / 1000,
        unit: 's',
        baseline: `their census ${figure(census / 1000, 's')}, so ${figure(suggest / census, 'times')}`,
        target: '3 times',
      },
      {
        measure: 'Their suggestions, on the page',
        value: judging / 1000,
        unit: 's',
        baseline: `they open in ${figure(opening / 1000, 's')}`,
      },
      { measure: 'From a tick to the new count', value: ticking, unit: 'ms' },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
};
