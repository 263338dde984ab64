import { linesOf, tryCall, type Script } from './script.ts';
import { asksFor, cannotFollow, type TaskWording } from './wording.ts';

const MAX_LINES = 8;
const QUOTED = /[`"“]([^`"“”]+)[`"”]/g;

const SEARCH: TaskWording = {
  needs: ['find search look grep locate where which list show'],
  allows: `appear appears code contain containing contains defined file files line lines mention
    mentions or project use used uses`,
};

/** The default script for a subagent. It searches for the terms that its task has in quotes. */
export const explorer: Script = function* ({ prompt, tools }) {
  const terms = [...prompt.matchAll(QUOTED)].map(([, term = '']) => term);
  if (terms.length === 0 || !asksFor(prompt.replace(QUOTED, ' '), SEARCH))
    return `${cannotFollow(prompt)} All that I can do is search for a term in quotes, as in: Find "def main".`;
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
