// Finds the Bash rules that match no command that anyone would run. A colon, a quote or a star can
// all be part of a real command, so each test is kept to the forms in which it cannot be.
import { isExact } from '../../match/command.ts';
import { wordsIn } from '../../programs/program.ts';
import { programNamed } from '../../programs/table.ts';
import { isGuardList, type Rule } from '../../rule.ts';
import { commandExample, commandMatching } from '../examples.ts';
import { neverMatches, type Check, type Finding } from '../finding.ts';

/** A guard can match these inputs of the Bash tool by their names. */
const ON_PARAMETER = /^(timeout|description|run_in_background|dangerouslyDisableSandbox):/;

/** `git push: *` and `rm -rf: *`, but not `echo error: *` or `git commit -m fix: *`. */
const COLON_THEN_SPACE =
  /^(?!(echo|printf|grep|rg|scp|rsync) )([\w./]+( \w[\w-]*){0,2}|[^'"*:]* -[\w-]+): \*$/;

/** No program has a colon in its name, nor has any of git's commands. */
const COLON_AFTER_PROGRAM = /^(git [a-z-]+|[a-z][\w.-]+):(?!\*$) ?/;

/** `git push (--force|-f) *`, or `npm publish|yarn publish`, which repeats a word as no pipe would. */
const ALTERNATIVES = /^[^'"]*(?<![$<])\([\w -]+(\|[\w -]+)+\)|^\w+ (\w+)\|\w+ \2\b/;

export const checkCommand: Check = (rule) => {
  const { tool, specifier } = rule;
  if (tool !== 'Bash' || specifier === undefined || ON_PARAMETER.test(specifier)) return undefined;
  const dead = (why: string, instead?: string) =>
    neverMatches(rule, why, instead && `Bash(${instead})`);

  if (/^(\^|\.\*.|\w+\\[sb])/.test(specifier) || ALTERNATIVES.test(specifier))
    return dead('a rule is not a regular expression, and only `*` is special in it');
  if (/^[\w-]+(:\*| \*)?, ?[\w-]+|^[\w -]+(:\*| \*), [\w-]+/.test(specifier))
    return dead('each command needs a rule of its own');
  const [, , unquoted] = /^(["'])([a-z]+[ :][^"']*)\1$/.exec(specifier) ?? [];
  if (unquoted) return dead('its quotes count as part of the command', unquoted);
  if (COLON_THEN_SPACE.test(specifier))
    return dead(
      'with a space after it, the colon is part of the command',
      specifier.replace(/: \*$/, ' *'),
    );
  if (COLON_AFTER_PROGRAM.test(specifier))
    return dead(
      'a colon is special only in a final `:*`',
      specifier.replace(COLON_AFTER_PROGRAM, '$1 ').replace(/:\*$/, ' *'),
    );
  if (/^[^'"]* --[\w-]+:\* /.test(specifier))
    return dead('`:*` is special only at the end', specifier.replaceAll(':* ', ' * '));
  if (specifier.endsWith(':*') && /^(\*|[^'"]* \* )/.test(specifier))
    return dead(
      'before a final `:*`, a star is only a character',
      specifier.replace(/ ?\*? ?:\*$/, ' *'),
    );
  if (/^[^'"]*( {2}| :\*$)/.test(specifier) && !isExact(specifier))
    return dead(
      'it needs two spaces in a row',
      specifier.replace(/:\*$/, ' *').replace(/ +/g, ' '),
    );
  return checkFragment(rule, specifier) ?? checkUnapprovable(rule, specifier);
};

const CONTINUES = /^(do|done|then|else|elif|fi|esac|\}|EOF)([ ;]|:\*$|$)/;
const OPENS = /^(for|while|until|if|case|select)( |:\*$|$)/;
const CLOSES = /[;\n] *(done|fi|esac)\b/;

/** A guard such as `Bash(while *)` does match, since guards are also tried on the whole line. */
function checkFragment(rule: Rule, specifier: string): Finding | undefined {
  const isGuard = isGuardList(rule.list);
  const isUnfinished = !isGuard && OPENS.test(specifier) && !CLOSES.test(specifier);
  if (!CONTINUES.test(specifier) && !isUnfinished) return undefined;
  return {
    kind: 'shell-fragment',
    severity: isGuard ? 'error' : 'note',
    fault: 'is a piece of the shell’s syntax and not a command, so it matches nothing that runs',
    proposal: isGuard ? undefined : {},
  };
}

function checkUnapprovable(rule: Rule, specifier: string): Finding | undefined {
  if (rule.list !== 'allow' || isExact(specifier)) return undefined;
  const command = commandMatching(specifier);
  const [name = ''] = wordsIn(command);
  const isLauncher = programNamed(name).obstacle?.([], false) === 'runs-commands';
  if (!isLauncher && !/^[^'"]*( && | \|\|? |[^\\]; )/.test(specifier)) return undefined;
  const why = isLauncher
    ? `\`${name}\` can run anything, so no rule with a star allows it`
    : 'each command of a line is judged alone, so each needs a rule of its own';
  return { ...neverMatches(rule, why), proposal: { keeps: [commandExample(command)] } };
}
