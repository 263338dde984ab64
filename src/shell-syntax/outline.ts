// The syntax tree forgets how a line was typed: its comments, its line breaks, and whether it said
// `$A` or `${A}`. An outline keeps those, and blanks out the text that is only data.

const HERE_DOCUMENT = /(?<!<)(<<-?[ \t]*(['"]?)(\w+)\2.*)\n(?:.*\n)*?\t*\3(?=\n|$)/g;
const QUOTED_OR_COMMENT = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<=^|\s)#.*/g;
const EXPANSION = /\$[\w({?$#@*!-]|`/g;

/** Removes the text of each here-document, and keeps the line that starts it. */
export const withoutHereDocuments = (line: string) => line.replace(HERE_DOCUMENT, '$1');

/**
 * Empties every quoted string, comment and here-document, and turns an escaped character into `_`.
 * A double-quoted string keeps the start of each expansion in it. So `echo 'a;b' "at $PWD" # hi`
 * becomes `echo '' "$P" #`.
 */
export function outlineOf(line: string): string {
  return withoutHereDocuments(line).replace(QUOTED_OR_COMMENT, (text) => {
    if (text.startsWith('#')) return '#';
    if (text.startsWith("'")) return "''";
    if (text.startsWith('\\')) return text.endsWith('\n') ? text : '_';
    const expansions = text.replace(/\\[^]/g, '').match(EXPANSION) ?? [];
    return `"${expansions.join('')}"`;
  });
}
