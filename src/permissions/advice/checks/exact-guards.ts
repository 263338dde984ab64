// A Bash rule with no star matches only its exact text. As a guard, `Bash(rm -rf)` stops nothing,
// since `rm` needs a file. `Bash(git push --force)` stops one spelling, and `Bash(rm -rf /)` stops
// what it says.
import { isExact, matchesCommand } from '../../match/command.ts';
import { wordsIn } from '../../programs/program.ts';
import { riskOfOpenEnded } from '../../programs/risks.ts';
import { isGuardList } from '../../rule.ts';
import { asCode } from '../../settings/problem.ts';
import type { Check } from '../finding.ts';

/** Each of these does nothing until it is told what to act on. */
const NEEDS_OPERAND =
  `rm|rmdir|mv|cp|dd|shred|truncate|mkfs[.\\w]*|(kill|killall|pkill)( -\\d+)?|curl|wget|nc|ssh|scp
  |rsync|eval|(chmod|chown)(( -\\w+)* [\\w+:]+)?|git|git rm|gh|gh api|npm|npx|pip3?|docker
  |docker (run|exec|rm|rmi|push)|kubectl|kubectl (delete|apply|exec)|terraform|aws`.replace(
    /\n */g,
    '',
  );

const DOES_NOTHING = new RegExp(`^(sudo|(sudo )?(${NEEDS_OPERAND})( -[a-zA-Z]+| --[a-z-]+)*)$`);

export const checkExactGuard: Check = (rule, { search }) => {
  const { tool, specifier, list } = rule;
  if (tool !== 'Bash' || !specifier || !isGuardList(list) || !isExact(specifier)) return undefined;
  if (/ (--version|--help|-[vV])$/.test(specifier)) return undefined;
  const doesNothing = DOES_NOTHING.test(specifier);
  const isRisky = /^[a-z][\w -]*$/.test(specifier) && riskOfOpenEnded(wordsIn(specifier));
  if (!doesNothing && !isRisky) return undefined;

  // People often write the rule both with a star and without, which leaves no gap.
  const longer = `${specifier} example`;
  const hasNoGap = search.near(tool, longer).some((other) => {
    const isAsStrict = other.list === list || other.list === 'deny';
    return isAsStrict && other.tool === tool && matchesCommand(other.specifier ?? '*', longer);
  });
  if (hasNoGap) return undefined;

  const proposal = { replacement: `Bash(${specifier} *)` };
  const exactly = `has no star, so it matches only ${asCode(specifier)} with nothing after it`;
  return doesNothing
    ? {
        kind: 'never-matches',
        severity: 'error',
        fault: `${exactly}, which does nothing`,
        proposal,
      }
    : { kind: 'exact-guard', severity: 'note', fault: exactly, proposal };
};
