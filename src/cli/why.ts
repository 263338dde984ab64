import { parseArgs } from 'node:util';
import { effectiveMode } from '../permissions/settings/settings.ts';
import { describeChange } from '../policy/change/describe.ts';
import { examineCall } from '../policy/examine-call.ts';
import {
  describeFilesRead,
  describeInvalidFiles,
  describeWayIn,
  placeOf,
  ruleLocator,
  statusOfFiles,
  type LocatedRule,
} from './report-parts.ts';
import { printJson, printLines, section } from './output.ts';
import { PROJECT_OPTIONS, readProject, type Project } from './project.ts';

/** Explains the verdict on one call. It succeeds whatever the verdict is. */
export function why(args: string[], cwd: string): number {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: PROJECT_OPTIONS,
  });
  const call = positionals.join(' ');
  // The user's shell has taken the quotes off, so several words can be joined only if none had any.
  const lostQuotes =
    positionals.length > 1 && positionals.some((word) => /[^\w./:=@+,-]/.test(word));
  if (call.trim() === '' || lostQuotes)
    throw new Error("Give one call, in quotes: dispatch-lab why 'git push origin main'");

  const project = readProject(values, cwd);
  const report = reportOn(call, project);
  if (values.json) printJson(report);
  else printLines(describe(report, project, cwd));
  return 0;
}

function reportOn(call: string, project: Project) {
  const examined = examineCall(call, project);
  if ('problem' in examined) throw new Error(examined.problem);
  const { decision, nearMisses, change = null, otherWaysIn = [] } = examined;
  const locate = ruleLocator(project);
  return {
    call,
    verdict: decision.verdict,
    summary: decision.summary,
    mode: effectiveMode(project.settings, project.mode),
    rule: decision.rule ? locate(decision.rule) : null,
    parts: decision.parts.map((part) => ({ ...part, rule: part.rule ? locate(part.rule) : null })),
    stages: decision.stages,
    nearMisses: nearMisses.map((miss) => ({ ...miss, rule: locate(miss.rule) })),
    change,
    otherWaysIn,
    caveats: decision.caveats ?? [],
    settings: statusOfFiles(project),
  };
}

function describe(report: ReturnType<typeof reportOn>, project: Project, cwd: string): string[] {
  const cite = (rule: LocatedRule) => `${rule.text}  (${rule.list}, ${placeOf(rule, cwd)})`;
  const parts = report.parts.flatMap(({ verdict, text, reason, rule }) => [
    `${verdict.padEnd(5)}  ${text}`,
    `       ${reason}${rule ? ` (${placeOf(rule, cwd)})` : ''}`,
  ]);
  const hasParts = report.parts.length > 1;
  const misses = report.nearMisses.flatMap(({ rule, why }) => [cite(rule), `  ${why}`]);
  const nameOfFile = (scope: keyof Project['paths']) =>
    placeOf({ file: project.paths[scope] }, cwd);
  return [
    `${report.verdict.toUpperCase()}  ${report.summary}`,
    ...section('Invalid settings', describeInvalidFiles(report.settings, cwd)),
    ...section('Each part', hasParts ? parts : []),
    ...section('The rule', report.rule && !hasParts ? [cite(report.rule)] : []),
    ...section('Near misses', misses),
    ...section(
      'The narrowest change that would alter this',
      describeChange(report.change ?? undefined, nameOfFile),
    ),
    ...section('Other ways in, which run unasked', report.otherWaysIn.flatMap(describeWayIn)),
    ...section('Not taken into account', report.caveats),
    '',
    `Mode: ${report.mode}. ${describeFilesRead(report.settings, cwd)}`,
  ];
}
