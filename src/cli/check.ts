import { parseArgs } from 'node:util';
import { join } from 'pathe';
import { groupWarnings, reviewSettings, type Warning } from '../permissions/advice/review.ts';
import { parseTests, TESTS_FILE, type Expectation } from '../policy/permission-tests.ts';
import { runTest } from '../policy/run-tests.ts';
import { counted } from '../text/counted.ts';
import { messageOf } from '../text/error-message.ts';
import {
  describeFilesRead,
  describeInvalidFiles,
  placeOf,
  ruleLocator,
  statusOfFiles,
} from './report-parts.ts';
import { printJson, printLines, section } from './output.ts';
import { PROJECT_OPTIONS, readIfPresent, readProject, type Project } from './project.ts';

const MAX_SHOWN_IN_GROUP = 10;

type Report = ReturnType<typeof reportOn>;

/** Lints the settings and runs their tests. Returns 1 if a test fails or a guard does nothing. */
export function check(args: string[], cwd: string): number {
  const { values } = parseArgs({ args, options: PROJECT_OPTIONS });
  const report = reportOn(readProject(values, cwd));
  if (values.json) printJson(report);
  else printLines(describe(report, cwd));
  return report.passed ? 0 : 1;
}

function reportOn(project: Project) {
  const locate = ruleLocator(project);
  const settings = statusOfFiles(project);
  const warnings = reviewSettings(project.texts, project.location).map((warning) => ({
    ...warning,
    file: project.paths[warning.scope],
  }));
  const tests = readTests(project).map((test) => {
    const { line, want, decision, ...result } = runTest(test, project);
    const rule = decision?.rule ? locate(decision.rule) : null;
    const caveats = decision?.caveats ?? [];
    return { call: line, want, verdict: decision?.verdict ?? null, ...result, rule, caveats };
  });
  const passed =
    settings.every(({ status }) => status !== 'invalid') &&
    warnings.every(({ severity }) => severity !== 'error') &&
    tests.every((test) => test.passed);
  return { passed, settings, warnings, tests };
}

function readTests({ location }: Project): Expectation[] {
  const path = join(location.root, TESTS_FILE);
  const text = readIfPresent(path);
  try {
    return text === undefined ? [] : parseTests(text);
  } catch (cause) {
    throw new Error(`${path} cannot be used. ${messageOf(cause)}`, { cause });
  }
}

function describe(report: Report, cwd: string): string[] {
  const { settings, warnings, tests } = report;
  const failures = tests
    .filter(({ passed }) => !passed)
    .flatMap((test) => describeFailure(test, cwd));
  const withOtherWaysIn = tests
    .filter(({ otherWaysIn }) => otherWaysIn.length > 0)
    .map(({ call, otherWaysIn }) => `${call}: ${counted(otherWaysIn.length, 'other way')} in`);
  return [
    describeFilesRead(settings, cwd),
    ...section('error: Invalid settings', describeInvalidFiles(settings, cwd)),
    ...describeWarnings(warnings, cwd),
    ...section('error: Failed tests', failures),
    ...section(
      'note: Denials that the agent can get round (`why` lists the ways)',
      withOtherWaysIn,
    ),
    ...section('note: Not taken into account', [
      ...new Set(tests.flatMap(({ caveats }) => caveats)),
    ]),
    '',
    summaryOf(report),
  ];
}

function describeWarnings(warnings: Report['warnings'], cwd: string): string[] {
  return groupWarnings(warnings).flatMap(({ severity, title, warnings: group }) => {
    // Every error has to be mended, so none is left out.
    const shown = severity === 'error' ? group : group.slice(0, MAX_SHOWN_IN_GROUP);
    const rest = group.length - shown.length;
    return section(`${severity}: ${title}`, [
      ...shown.flatMap((warning) => [
        `${placeOf(warning, cwd)}  ${warning.message}`,
        ...describeFix(warning).map((line) => `  ${line}`),
      ]),
      ...(rest > 0 ? [`…and ${rest} more, which --json lists.`] : []),
    ]);
  });
}

function describeFix({ fix }: Warning): string[] {
  if (!fix) return [];
  return [
    fix.replacement ? `Fix: change it to \`${fix.replacement}\`.` : 'Fix: remove it.',
    ...fix.changes.map(
      ({ call, before, after }) => `  \`${call}\` goes from ${before} to ${after}.`,
    ),
  ];
}

function describeFailure(test: Report['tests'][number], cwd: string): string[] {
  const { call, want, verdict, explanation, rule } = test;
  return [
    `${call}: wanted ${want}, ${verdict ? `got ${verdict}` : 'but it cannot be judged'}`,
    `  ${explanation}${rule ? ` (${placeOf(rule, cwd)})` : ''}`,
  ];
}

function summaryOf({ passed, settings, warnings, tests }: Report): string {
  const count = (severity: Warning['severity']) =>
    warnings.filter((it) => it.severity === severity).length;
  const errors = count('error') + settings.filter(({ status }) => status === 'invalid').length;
  const lint = [
    counted(errors, 'error'),
    counted(count('warning'), 'warning'),
    counted(count('note'), 'note'),
  ];
  const results =
    tests.length === 0
      ? `There are no tests in ${TESTS_FILE}.`
      : `${tests.filter((test) => test.passed).length} of ${counted(tests.length, 'test')} passed.`;
  return `${passed ? 'PASS' : 'FAIL'}  The settings have ${lint.join(', ')}. ${results}`;
}
