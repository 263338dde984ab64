/** A phrase by which each kind of failure can be told in the product's message. The first match wins. */
const FAILURES = [
  ['not-read', 'has not been read'],
  ['stale', 'modified since read'],
  ['ambiguous', 'matches of the string'],
  ['no-match', 'not found in file'],
  ['no-change', 'No changes to make'],
  ['not-found', 'does not exist'],
  ['not-found', 'Cell with ID'],
  ['is-directory', 'EISDIR'],
  ['is-directory', 'is a directory'],
  ['exists', 'already exists'],
  ['too-large', 'exceeds maximum'],
  ['binary', 'binary file'],
  ['is-notebook', 'is a Jupyter'],
  ['bad-input', 'InputValidationError'],
  ['bad-pattern', 'ripgrep rejected'],
  ['unknown-tool', 'No such tool'],
];

const PAGE_MARK = '[Showing results';
/** Lines that frame a result, and are not its data. */
const FRAME = [
  /^Found \d+ /,
  /^No (files|matches) found$/,
  /^Exit code \d+$/,
  /^\(Bash completed/,
  /^Shell cwd was reset/,
];

function dataOf(tool, text) {
  // Every line of a file has a number, so an empty line can only begin a note of the product's own.
  if (tool === 'Read') return /^\d+\t/.test(text) ? text.split('\n\n')[0] : undefined;
  if (!['Bash', 'Glob', 'Grep'].includes(tool)) return undefined;
  const isData = (line) =>
    !line.startsWith(PAGE_MARK) && !FRAME.some((pattern) => pattern.test(line));
  return text.split('\n').filter(isData).join('\n').trimEnd();
}

/** Turns what was observed of one call into its `expect`. */
export function expectationOf(
  { tool },
  { asked, denied, isError, text },
  { compare, settings = {} },
) {
  const exitCode = isError ? /^Exit code (\d+)/.exec(text)?.[1] : undefined;
  const failure =
    isError && !exitCode
      ? (FAILURES.find(([, phrase]) => text.includes(phrase))?.[0] ?? 'other')
      : undefined;
  const hidden =
    failure === 'unknown-tool' &&
    Object.values(settings).some(({ permissions }) => permissions?.deny?.includes(tool));

  const decision = asked ? 'ask' : denied || hidden ? 'deny' : failure ? 'none' : 'allow';
  if (compare === 'decision' || denied || hidden) return { decision };
  if (failure) return { decision, error: failure };
  return {
    decision,
    exitCode: exitCode && Number(exitCode),
    output: dataOf(tool, text),
    more: text.includes(PAGE_MARK) || undefined,
  };
}
