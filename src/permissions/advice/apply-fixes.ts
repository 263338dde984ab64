// Makes fixes in the text of a settings file. Only the entries change, so the file keeps its layout,
// its line endings and its byte order mark.
import { parseTree, type Node } from 'jsonc-parser';
import { RULE_LISTS } from '../rule.ts';
import { childOf } from '../settings/json.ts';
import type { SettingsTexts } from '../settings/settings.ts';
import type { Warning } from './warning.ts';

/** The new text for each entry that changes. An entry that maps to undefined is removed. */
type Replacements = Map<unknown, string | undefined>;

const endOf = ({ offset, length }: Node) => offset + length;

/** Applies the fix of every warning that has one, and returns only the files that change. */
export function applyFixes(texts: SettingsTexts, warnings: Warning[]): SettingsTexts {
  const fixable = warnings.filter(({ fix }) => fix);
  const fixed: SettingsTexts = {};
  for (const [scope, own] of Map.groupBy(fixable, ({ scope }) => scope))
    fixed[scope] = RULE_LISTS.reduce((text, list) => {
      const inList = own.filter((warning) => warning.list === list);
      const replacements = new Map(inList.map(({ entry, fix }) => [entry, fix?.replacement]));
      return inList.length > 0 ? withListFixed(text, list, replacements) : text;
    }, texts[scope] ?? '');
  return fixed;
}

function withListFixed(text: string, list: string, replacements: Replacements): string {
  const tree = parseTree(text.replace(/^\uFEFF/, ' '));
  const permissions = tree && childOf(tree, 'permissions');
  const array = permissions && childOf(permissions, list);
  const entries = array?.type === 'array' ? (array.children ?? []) : [];
  const [first, last] = [entries[0], entries.at(-1)];
  if (!array || !first || !last) return text;

  const present = new Set(entries.map(({ value }) => value));
  const kept: string[] = [];
  for (const [index, entry] of entries.entries()) {
    let written = text.slice(entry.offset, endOf(entry));
    if (replacements.has(entry.value)) {
      const replacement = replacements.get(entry.value);
      if (replacement === undefined || present.has(replacement)) continue;
      present.add(replacement);
      written = JSON.stringify(replacement);
    }
    // Each entry keeps the comma and the space that came before it, unless it is now the first.
    const previous = kept.length > 0 ? entries[index - 1] : undefined;
    kept.push(previous ? text.slice(endOf(previous), entry.offset) + written : written);
  }
  if (kept.length === 0) return `${text.slice(0, array.offset)}[]${text.slice(endOf(array))}`;
  return text.slice(0, first.offset) + kept.join('') + text.slice(endOf(last));
}
