// Git's patterns are POSIX regular expressions with GNU's extensions. This file translates them
// into JavaScript's.
import { messageOf } from '../../text/error-message.ts';
import { fatal, notModelled } from './errors.ts';

export type Dialect = 'basic' | 'extended' | 'fixed' | 'perl';

const CLASSES: Record<string, string> = {
  alpha: 'a-zA-Z',
  alnum: 'a-zA-Z0-9',
  digit: '0-9',
  xdigit: '0-9a-fA-F',
  lower: 'a-z',
  upper: 'A-Z',
  space: '\\s',
  blank: ' \\t',
  punct: '!-/:-@\\[-`{-~',
  print: ' -~',
};

const ESCAPES: Record<string, string> = { '\\<': '\\b(?=\\w)', '\\>': '\\b(?<=\\w)' };

/** A bracket expression, an escaped character or a plain one. */
const TOKEN = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|./gs;

/** In a basic pattern, these are special only when they are escaped. */
const SWAPPED = /^\\?[(){}|+?]$/;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Inside POSIX brackets, a backslash is an ordinary character. */
function bracketSource(token: string): string {
  const inside = token.slice(1, -1).replace(/\[:(\w+):\]|[\\[\]]/g, (text, name?: string) => {
    const source = name ? CLASSES[name] : `\\${text}`;
    if (!source) throw notModelled(`the character class '${text}'`);
    return source;
  });
  return `[${inside}]`;
}

function posixSource(pattern: string, isBasic: boolean): string {
  const tokens: string[] = pattern.match(TOKEN) ?? [];
  const sources = tokens.map((token, at) => {
    if (token.length > 2) return bracketSource(token);
    const [previous = '\\(', next = '\\)'] = [tokens[at - 1], tokens[at + 1]];
    if (isBasic) {
      if (SWAPPED.test(token)) return token.length === 2 ? token.charAt(1) : literal(token);
      // Anchors are special only at the ends of a group, and a star only after something.
      const isFirst = previous === '\\(' || previous === '\\|';
      const isLast = next === '\\)' || next === '\\|';
      if ((token === '^' && !isFirst) || (token === '$' && !isLast)) return literal(token);
      if (token === '*' && (isFirst || (previous === '^' && at === 1))) return literal(token);
    }
    if (token.length === 1 || /[bBsSwW1-9]/.test(token)) return token;
    // Any other escaped letter is only that letter, so `\d` does not match a digit.
    return ESCAPES[token] ?? literal(token.charAt(1));
  });
  return sources.join('');
}

function translate(pattern: string, dialect: Dialect): string {
  if (dialect === 'fixed') return literal(pattern);
  if (dialect !== 'perl') return posixSource(pattern, dialect === 'basic');
  // JavaScript would read these escapes and classes as plain letters.
  const [foreign] =
    /\[:\w+:\]|\\[AEGHKNPQRVXZhpvz]|\\x\{/.exec(pattern.replaceAll('\\\\', '')) ?? [];
  if (foreign) throw notModelled(`'${foreign}' in a Perl pattern`);
  return pattern;
}

/** Git's words for the mistakes that it rejects too, by how JavaScript's error describes them. */
const MISTAKES: [RegExp, string][] = [
  [/unterminated (group|parenthetical)|missing \)/i, 'Unmatched ( or \\('],
  [/(unterminated|terminating \] for) character class/i, 'Unmatched [, [^, [:, [., or [='],
];

/** The source of a JavaScript expression that matches what `pattern` does. */
export function regexSource(pattern: string, dialect: Dialect): string {
  const source = translate(pattern, dialect);
  try {
    return new RegExp(source).source;
  } catch (error) {
    const [, mistake] = MISTAKES.find(([description]) => description.test(messageOf(error))) ?? [];
    if (mistake && dialect !== 'perl') throw fatal(`command line, '${pattern}': ${mistake}`);
    throw notModelled(`the pattern '${pattern}'`);
  }
}
