// The syntax tree forgets how a line was typed: its comments, its line breaks, and whether it said
// `$A` or `${A}`. An outline keeps those, and blanks out the text that is only data.

const HERE_DOCUMENT = /(?<!<)(<<-?[ \t]*(['"]?)(\w+)\2.*)\n(?:.*\n)*?\t*\3(?=\n|$)/g;
const QUOTED_OR_COMMENT = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<=^|\s)#.*/g;
const EXPANSION = /\$[\w({?$#@*!-]|`/g;

/**
 * Empties every quoted string, comment and here-document, and turns an escaped character into `_`.
 * A double-quoted string keeps the start of each expansion in it. So `echo 'a;b' "at $PWD" # hi`
 * becomes `echo '' "$P" #`.
 */
export function outlineOf(line: string): string {
  return line.replace(HERE_DOCUMENT, '$1').replace(QUOTED_OR_COMMENT, (text) => {
    if (text.startsWith('#')) return '#';
    if (text.startsWith("'")) return "''";
    // An escaped space or line break changes how the words are split, so it is kept.
    if (text.startsWith('\\')) return /\s/.test(text) ? text : '_';
    const expansions = text.replace(/\\[^]/g, '').match(EXPANSION) ?? [];
    return `"${expansions.join('')}"`;
  });
}
