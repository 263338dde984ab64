import { parseRule } from '../../rule.ts';
import { severityIfDead, type Finding } from '../finding.ts';
import type { Entry } from '../try-fix.ts';
import { guessRuleFor } from './tool-names.ts';

/** JSON has no comments, so people put headings among their rules. */
const COMMENT = /^\s*(#|\/\/ |\/\* |[-=_]{2}|$)/;

/** Describes an entry that is not a rule, and guesses the rule that it was meant to be. */
export function checkMalformed(entry: Entry): Finding {
  if (COMMENT.test(entry.text))
    return { kind: 'malformed', severity: 'note', fault: 'is a comment, and is ignored' };
  const replacement = guessesAt(entry).find((guess) => parseRule(guess));
  return {
    kind: 'malformed',
    severity: severityIfDead(entry),
    fault: 'is neither `Tool` nor `Tool(specifier)`, so it is ignored',
    proposal: replacement === undefined ? undefined : { replacement },
  };
}

function guessesAt(entry: Entry): string[] {
  const text = entry.text.trim();
  // These were probably not strings in the JSON. A fix finds its entry by string, so none is offered.
  if (/^([[{\d-]|(null|true|false)$)/.test(text) || text.endsWith('()')) return [];
  if (text.startsWith('mcp__')) return [text.replace(/:\*$/, '')];
  if (/^[a-z.~/*][^()]*$/.test(text)) return [guessRuleFor(text, entry)];
  const tidied = text.replace(/^(\w+)\s+\(/, '$1(').replace(/\)[,;]$/, ')');
  return [tidied, `${tidied})`, tidied.replace(/^(\w+)[: ] ?([^()]+)$/, '$1($2)')];
}
