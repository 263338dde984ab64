import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { homeOf, type Location } from '../permissions/location.ts';
import { JudgedHistory } from '../policy/history/judged-history.ts';
import { countsOf, type Counts } from '../policy/history/what-if.ts';
import {
  suggest as suggestFor,
  type Suggestion,
  type Suggestions,
} from '../policy/suggest/suggest.ts';
import { excerptOf, NEVER_SUGGESTED, omissionOf, partnersOf } from '../policy/suggest/wording.ts';
import { counted } from '../text/counted.ts';
import { remarksOn } from '../traces/report.ts';
import { isWithin } from '../workspace/paths.ts';
import { printJson, printLines, section } from './output.ts';
import { PROJECT_OPTIONS, readProject } from './project.ts';
import { foldSessions } from './sessions/fold-sessions.ts';

/** Returns the exit status: 1 if no file could be loaded. Throws on a mistake in the arguments. */
export async function suggest(args: string[], cwd: string): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: PROJECT_OPTIONS,
  });
  if (positionals.length === 0)
    throw new Error(
      'Give at least one file or folder, as in: suggest ~/.claude/projects/my-project',
    );
  const { settings, mode, location } = readProject(values, cwd);
  const paths = positionals.map((path) => resolve(cwd, path));
  const locate = (root = location.root) => locationOfSession(root, location);
  const start = () => new JudgedHistory({ settings, mode, locate });
  const { fold: history, sessions, ...report } = await foldSessions(paths, 'calls', start);

  const warnings = [
    ...report.refused.map(({ name, why }) => `${name} ${why}.`),
    ...remarksOn(report),
  ];
  printLines(warnings, process.stderr);
  if (sessions === 0) {
    console.error('No transcript was found.');
    return 1;
  }

  const counts = countsOf(history);
  const found = suggestFor(history, { logs: history.logs, brokenLines: report.skipped.broken });
  if (values.json) {
    const { suggestions, promptsSaved, omitted, doubts } = found;
    const totals = { sessions, ...counts, promptsSaved };
    printJson({ suggestions, omitted, totals, doubts, warnings });
  } else printLines([...summaryOf(sessions, counts), ...found.doubts, ...listOf(found, counts)]);
  return 0;
}

/** A transcript may come from someone else's computer, where `~` was another directory. */
function locationOfSession(root: string, { home = '', configDirectory }: Location): Location {
  const isForeign = homeOf(root) !== undefined && !isWithin(home, root);
  return isForeign ? { root } : { root, home, configDirectory };
}

function summaryOf(sessions: number, { prompts, denials, allowed, notModelled }: Counts): string[] {
  const unknown = notModelled > 0 ? `; ${notModelled.toLocaleString('en')} not modelled` : '';
  return [
    `In ${counted(sessions, 'session')}, your settings give ${counted(prompts, 'prompt')}, ${counted(denials, 'denial')} and ${counted(allowed, 'call')} allowed${unknown}.`,
  ];
}

function listOf({ suggestions, promptsSaved, omitted }: Suggestions, { prompts }: Counts) {
  if (prompts === 0) return ['', 'There is no prompt for a rule to save.'];
  if (suggestions.length === 0) return ['', 'There is nothing to suggest.', NEVER_SUGGESTED];
  return [
    ...suggestions.flatMap(describe),
    '',
    `With ${counted(suggestions.length, 'rule')} added, prompts would fall from ${prompts.toLocaleString('en')} to ${(prompts - promptsSaved).toLocaleString('en')}.`,
    'Put those that you want under permissions.allow, in .claude/settings.json or settings.local.json.',
    ...(omitted > 0 ? [omissionOf(omitted)] : []),
  ];
}

function describe(suggestion: Suggestion, index: number): string[] {
  const { rule, promptsSaved, examples, admits } = suggestion;
  const partners = partnersOf(suggestion);
  return section(`${index + 1}. ${rule} saves ${counted(promptsSaved, 'prompt')}`, [
    ...(partners ? [partners] : []),
    ...examples.map((call) => `  saved:  ${excerptOf(call)}`),
    admits.summary,
    ...admits.examples.map((call) => `  admits: ${call}`),
  ]);
}
