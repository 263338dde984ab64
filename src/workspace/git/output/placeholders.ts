import { formatDate } from '../dates/format.ts';
import { notModelled } from '../errors.ts';
import type { Signature } from '../identity.ts';
import type { Commit } from '../repository.ts';
import { abbreviate, bodyOf, subjectOf } from '../text.ts';

export interface FormatContext {
  /** The value of `--date`. */
  dateStyle: string;
  now: number;
  /** The names of the commit, such as `HEAD -> main, topic`. */
  refs: string;
}

const COLOUR = /C(?:red|green|blue|reset|\((?!always)[^)]*\))/;
const FIELD = new RegExp(`%(${COLOUR.source}|x[\\da-fA-F]{2}|[acgG][a-zA-Z]|.)`, 's');
const PADDED_FIELD = new RegExp(`(?:%([<>])\\((\\d+)(,trunc)?\\))?${FIELD.source}`, 'gs');

const DATE_STYLES = { D: 'rfc', r: 'relative', t: 'unix', i: 'iso', I: 'iso-strict', s: 'short' };

function signatureField(letter: string, who: Signature, { dateStyle, now }: FormatContext) {
  if (/n/i.test(letter)) return who.name;
  if (/e/i.test(letter)) return who.email;
  if (/l/i.test(letter)) return who.email.split('@')[0];
  const styles: Record<string, string> = { ...DATE_STYLES, d: dateStyle };
  const style = styles[letter];
  return style && formatDate(who, style, now);
}

function fieldOf(name: string, commit: Commit, context: FormatContext): string | undefined {
  // Git prints no colours unless it is writing to a terminal.
  if (COLOUR.test(name)) return '';
  if (/^x../.test(name)) return String.fromCharCode(parseInt(name.slice(1), 16));
  if (/^a./.test(name)) return signatureField(name.charAt(1), commit.author, context);
  if (/^c./.test(name)) return signatureField(name.charAt(1), commit.committer, context);
  const { oid, tree, parent, message } = commit;
  const fields: Record<string, string> = {
    H: oid,
    h: abbreviate(oid),
    T: tree,
    t: abbreviate(tree),
    P: parent.join(' '),
    p: parent.map(abbreviate).join(' '),
    s: subjectOf(message),
    b: bodyOf(message),
    B: message,
    d: context.refs && ` (${context.refs})`,
    D: context.refs,
    n: '\n',
    '%': '%',
  };
  return fields[name];
}

/** Fills in a `--format` such as `%h %an %s`. */
export function fillPlaceholders(template: string, commit: Commit, context: FormatContext): string {
  const fill = (_: string, side: string, columns: string, truncate: string, name: string) => {
    const value = fieldOf(name, commit, context);
    if (value === undefined) throw notModelled(`the format placeholder '%${name}'`);
    if (!side) return value;
    const width = Number(columns);
    if (truncate && value.length > width) return `${value.slice(0, width - 2)}..`;
    return side === '<' ? value.padEnd(width) : value.padStart(width);
  };
  return template.replace(PADDED_FIELD, fill);
}
