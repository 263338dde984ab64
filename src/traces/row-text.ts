// Lists all the text of a row, and finds words in it. The search and the excerpts that show what it
// found both use this, so they cannot disagree.
import type { Call } from '../agent/conversation.ts';
import { resultText } from '../agent/result.ts';
import type { Row } from './timeline.ts';

/** A piece of a row's text, with a name for where it is. */
type Part = [where: string, text: string | undefined];

export interface Match {
  where: string;
  before: string;
  found: string;
  after: string;
}

const CONTEXT_LENGTH = 80;

/** Matches the query as it is written, in any letter case. */
export const patternOf = (query: string) =>
  new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');

/** An input's field names are left out, or "command" would match every Bash call. */
function valuesIn(input: unknown): string[] {
  if (input === null || input === undefined) return [];
  return typeof input === 'object' ? Object.values(input).flatMap(valuesIn) : [String(input)];
}

function partsOfCall({ name, input, hooks = [], decision, preview, answer, result }: Call): Part[] {
  const changed = (result?.diff ?? preview)?.hunks.flat().map(({ text }) => text);
  return [
    ['the tool’s name', name],
    ['the input', valuesIn(input).join('\n')],
    ...hooks.map((hook): Part => ['a hook', [hook.command, hook.stdout, hook.stderr].join('\n')]),
    ['the decision', decision?.summary],
    ['the answer', answer?.choice === 'no' ? answer.reason : undefined],
    ['the result', result && resultText(result)],
    ['the change', changed?.join('\n')],
  ];
}

function partsOf(row: Row): Part[] {
  switch (row.kind) {
    case 'call':
      return partsOfCall(row.call);
    case 'response':
      return [
        ['the thinking', row.thinking],
        ['the response', row.text],
        ['the note', row.note],
      ];
    case 'compaction':
      return [
        ['the summary', row.text],
        ['the note', row.note],
      ];
    case 'terminal':
      return [
        ['the command', row.line],
        ['its output', row.output],
      ];
    case 'edit':
      return [['the path', row.path]];
    case 'stop':
      return [['the message', row.message]];
    default:
      return [['the message', row.text]];
  }
}

export function hasMatch(row: Row, pattern: RegExp): boolean {
  return partsOf(row).some(([, text = '']) => text.search(pattern) !== -1);
}

/** Returns a row's first few matches, each with the text that is near it on its line. */
export function matchesIn(row: Row, pattern: RegExp, limit: number): Match[] {
  const matches: Match[] = [];
  for (const [where, text = ''] of partsOf(row)) {
    for (const { 0: found, index } of text.matchAll(pattern)) {
      if (matches.length === limit) return matches;
      const end = index + found.length;
      const before = text
        .slice(Math.max(0, index - CONTEXT_LENGTH - 1), index)
        .replace(/^[^]*\n/, '');
      const after = text.slice(end, end + CONTEXT_LENGTH + 1).replace(/\n[^]*/, '');
      matches.push({
        where,
        before: before.length > CONTEXT_LENGTH ? `…${before.slice(1)}` : before,
        found,
        after: after.length > CONTEXT_LENGTH ? `${after.slice(0, -1)}…` : after,
      });
    }
  }
  return matches;
}
