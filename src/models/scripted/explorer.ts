import { linesOf, tryCall, type Script } from './script.ts';

const MAX_LINES = 8;

/**
 * The default script for a subagent. It searches for the quoted terms in its prompt, or else for
 * the longest word.
 */
export const explorer: Script = function* ({ prompt, tools }) {
  const quoted = [...prompt.matchAll(/[`"]([^`"]+)[`"]/g)].map(([, term = '']) => term);
  const [longest = ''] = prompt.match(/\w+/g)?.sort((a, b) => b.length - a.length) ?? [];
  const terms = quoted.length > 0 ? quoted : [longest];
  if (!tools.includes('Grep'))
    return 'I am a scripted subagent that only searches, and I have no Grep.';

  const pattern = terms.map((term) => term.replace(/[^\w\s]/g, '\\$&')).join('|');
  const found = yield* tryCall('Grep', { pattern, output_mode: 'content', '-i': true });
  if (!found.ok) return `My search failed: ${found.output}`;
  const lines = linesOf(found);
  const report =
    lines.length > 0 ? `and found:\n${lines.slice(0, MAX_LINES).join('\n')}` : 'and found nothing.';
  return `I am a scripted subagent that only searches. I looked for ${terms.join(', ')} ${report}`;
};
