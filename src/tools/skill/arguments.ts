// Puts a call's arguments into a skill's text. `$ARGUMENTS` stands for all of them, as they were
// typed. `$ARGUMENTS[0]`, or `$0` for short, stands for the first.

const PLACEHOLDER = /(\\*)(\$(?:ARGUMENTS\[(\d+)\]|ARGUMENTS|(\d+)))/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

export function withArguments(body: string, args: string): string {
  const words = splitWords(args);
  let used = false;

  function substitute(
    whole: string,
    backslashes: string,
    placeholder: string,
    longIndex?: string,
    shortIndex?: string,
  ): string {
    // A single backslash makes the dollar sign literal, as in `\$1.00`.
    if (backslashes.length === 1) return placeholder;
    const index = longIndex ?? shortIndex;
    const value = index === undefined ? args : words[Number(index)];
    if (value === undefined) return whole;
    used = true;
    return backslashes + value;
  }

  // There is only one pass, so an argument that itself looks like a placeholder stays as it is.
  const text = body.replace(PLACEHOLDER, substitute);
  return used || words.length === 0 ? text : `${text}\n\nARGUMENTS: ${args}`;
}

/** Splits at white space, except inside quotes, which are then removed. */
function splitWords(args: string): string[] {
  const words = args.match(WORD) ?? [];
  return words.map((word) => word.replace(QUOTED, '$1$2'));
}
