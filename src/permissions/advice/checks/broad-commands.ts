// Finds the Bash allow rules that admit much more than they seem to.
import { parseCommandPattern } from '../../match/command.ts';
import { wordsIn } from '../../programs/program.ts';
import { riskOfOpenEnded, type Risk } from '../../programs/risks.ts';
import { asCode } from '../../settings/problem.ts';
import { commandExample, commandMatching } from '../examples.ts';
import type { Check, Finding } from '../finding.ts';

const CAN: Record<Risk, string> = {
  'runs-anything': 'can be made to run any other program',
  deletes: 'can delete things for good',
  publishes: 'can send or publish things from your machine',
};

/** Commands that start as a harmless one does. A star with no space before it admits them too. */
const LOOKALIKES = [
  'lsof',
  'psql',
  'cdk',
  'truncate',
  'tailscale',
  'git difftool',
  'git mergetool',
];

export const checkBroadCommand: Check = ({ tool, list, specifier = '*' }) => {
  if (tool !== 'Bash' || list !== 'allow') return undefined;
  const [start = '', ...rest] = parseCommandPattern(specifier);
  if (rest.length === 0) return undefined;
  const removal = (command = commandMatching(specifier)) => ({ stops: [commandExample(command)] });

  const written = wordsIn(start);
  const program = written.findIndex((word) => !/^\w+=/.test(word));
  if (program === -1) {
    const fault = /^\*+$/.test(specifier)
      ? 'allows every command'
      : 'has a star where the program goes, so it allows any program';
    return { kind: 'any-command', severity: 'warning', fault, proposal: removal() };
  }
  const words = written.slice(program);
  const risky = riskOfOpenEnded(words);
  // The engine holds back `find -exec` and `find -delete`, whatever a rule with a star says.
  if (!risky || words[0] === 'find') return checkGluedStar(specifier);

  const { risk, command, isRarelyHarmful } = risky;
  const isOnlyItsStart = `${command} `.startsWith(start) && rest.join('') === '';
  const can = /^(sudo|doas|su)$/.test(command) ? 'runs a command as root' : CAN[risk];
  // `git checkout -b *` is a fair rule, and should not be described as `git checkout *` is.
  const isNarrowed = isRarelyHarmful && words.join(' ').startsWith(`${command} `);
  return {
    kind: risk,
    severity: isRarelyHarmful ? 'note' : 'warning',
    fault: isNarrowed
      ? `allows ${asCode(words.join(' '))} with any further arguments, and with certain ones it ${can}`
      : `allows ${asCode(command)} with any arguments, which ${can}`,
    proposal: removal(isOnlyItsStart ? `${command} example` : undefined),
  };
};

/** In `npm run test*` and `mkdir -p bin/*` such a star is meant, so most get no warning. */
function checkGluedStar(specifier: string): Finding | undefined {
  const [, stem] = /^([a-z ]*[a-z]{2})\*$/.exec(specifier) ?? [];
  if (!stem) return undefined;
  const lookalike = LOOKALIKES.find((it) => it !== stem && it.startsWith(stem));
  if (!lookalike) return undefined;
  return {
    kind: 'glued-star',
    severity: 'note',
    fault: `has no space before its star, so it also allows \`${lookalike}\``,
    proposal: {
      replacement: `Bash(${stem} *)`,
      keeps: [commandExample(stem)],
      stops: [lookalike, `${stem}-anything`].map(commandExample),
    },
  };
}
