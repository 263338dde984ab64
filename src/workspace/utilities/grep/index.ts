// GNU grep. The real ripgrep is no stand-in for it, because it has neither back references nor
// `-P`, and reads `\+` and `\|` the other way round.
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { hasStrayBytes, linesOf } from '../bytes.ts';
import { CommandError, notModelled, wholeNumber } from '../errors.ts';
import { readInput, requireInput, STDIN } from '../input.ts';
import { compilePatterns } from '../regex/compile.ts';
import type { Matcher } from '../regex/matcher.ts';
import type { Utility, UtilityCall } from '../utility.ts';
import { filesToSearch } from './files.ts';
import { readGrepOptions, type GrepOptions } from './options.ts';
import { LineReport } from './report.ts';

const EXIT = { found: 0, notFound: 1, trouble: 2 };
const IMPLIED_OPTIONS: Record<string, string[]> = { egrep: ['-E'], fgrep: ['-F'] };

export const grep: Utility = (call) => {
  const { printer } = call;
  const options = readGrepOptions([...(IMPLIED_OPTIONS[call.name] ?? []), ...call.args]);
  const { has } = options;
  if (options.value('colour') === 'always') throw notModelled('colour');
  const { patterns, operands } = takePatterns(call, options);
  const matcher = compilePatterns(patterns, {
    dialect: (['fixed', 'perl', 'extended'] as const).find(has) ?? 'basic',
    ignoreCase: has('ignoreCase'),
    wholeWords: has('wholeWords'),
    wholeLines: has('wholeLines'),
  });
  const { names, showsNames } = filesToSearch(call, operands, options);
  const report = new LineReport(printer, options, matcher);

  let [hasFound, hasFailed] = [false, false];
  for (const operand of names) {
    const name = operand === STDIN ? '(standard input)' : operand;
    const { text, problem } = readInput(call, operand);
    if (text === undefined) {
      hasFailed = true;
      if (!has('noMessages')) printer.warn(`grep: ${name}: ${problem}`);
      continue;
    }
    const { lines, selected, isBinary } = search(text, matcher, options);
    const isMatch = selected.length > 0;
    hasFound ||= isMatch;

    if (has('quiet')) {
      if (isMatch) return EXIT.found;
    } else if (has('filesWith') || has('filesWithout')) {
      const end = has('nulAfterName') ? '\0' : '\n';
      if (isMatch === has('filesWith')) printer.write('stdout', name + end);
    } else if (has('count')) {
      printer.write('stdout', `${showsNames ? `${name}:` : ''}${selected.length}\n`);
    } else if (isMatch && isBinary) {
      printer.warn(`grep: ${name}: binary file matches`);
    } else {
      report.print({ name: showsNames ? name : undefined, lines, selected });
    }
  }
  if (hasFailed) return EXIT.trouble;
  return hasFound ? EXIT.found : EXIT.notFound;
};

/** The first operand is the pattern, unless options give the patterns. Each line is one of them. */
function takePatterns(call: UtilityCall, options: GrepOptions) {
  const operands = allOperands(options);
  const isGiven = options.has('patterns') || options.has('patternFiles');
  if (!isGiven && operands.length === 0) throw new CommandError('no pattern was given', 2);
  const typed = isGiven ? options.values('patterns') : operands.splice(0, 1);
  const patterns = [
    ...typed.flatMap((pattern) => pattern.split('\n')),
    ...options.values('patternFiles').flatMap((name) => linesOf(requireInput(call, name))),
  ];
  return { patterns, operands };
}

function search(text: string, matcher: Matcher, { has, value }: GrepOptions) {
  const hasNul = !has('nulLines') && text.includes('\0');
  const lines = hasNul && has('skipBinary') ? [] : linesOf(text, has('nulLines') ? '\0' : '\n');
  const invert = has('invert');
  const selected = [...lines.keys()]
    .filter((index) => matcher.test(lines[index] ?? '') !== invert)
    .slice(0, wholeNumber(value('maxCount')));
  const isUnprintable = hasNul || selected.some((index) => hasStrayBytes(lines[index] ?? ''));
  return { lines, selected, isBinary: isUnprintable && !has('binaryAsText') };
}
