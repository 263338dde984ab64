import { valuesOf } from '../../shell-syntax/words.ts';
import type { PermissionRequest } from '../decision.ts';
import { allowed, asked, byRule, strictest, type Finding, type PolicyContext } from '../finding.ts';
import { judgeChange, toolRule } from '../judge-call.ts';
import { isExact } from '../match/command.ts';
import { ResolvedPath } from '../resolved-path.ts';
import {
  commandRule,
  commandText,
  judgeCommand,
  restrictionOn,
  writeAfterCd,
  type CommandContext,
} from './judge-command.ts';
import { operandsOf } from './operands.ts';
import { splitLine, type Command, type ParsedLine, type Redirect } from './split.ts';
import { inlineScript, wrappedCommands } from './wrappers.ts';

const MAX_LINE_LENGTH = 10_000;

/** A finding about one part of a line. If `whole` is set, it is about the whole line. */
export type PartFinding = Finding & { text: string; whole?: true };

/** Judges each command and redirect of a line by itself, and then the line as a whole. */
export function judgeLine(
  request: PermissionRequest,
  written: string,
  context: PolicyContext,
): PartFinding[] {
  const line = written.trim();
  const { pieces, unsupportedSyntax } = parse(line, context);
  const parts = judgePieces(pieces, { ...context, line, directory: context.cwd });
  const addForLine = (finding: Finding) => parts.push({ ...finding, text: line, whole: true });

  // A deny or ask rule with a star may match the whole line. An allow rule must match it exactly,
  // or `ls *` would also allow `ls && rm -r .`.
  for (const list of ['deny', 'ask'] as const) {
    const rule = toolRule(list, request, context) ?? commandRule(list, [line], context);
    if (rule && !parts.some((part) => part.rule === rule)) addForLine(byRule(rule));
  }
  if (unsupportedSyntax)
    addForLine(
      asked(
        'unapproved',
        `the line has ${unsupportedSyntax}, so rules cannot tell what it will do`,
      ),
    );
  if (parts.length === 0) addForLine(asked('unapproved', 'there is no command in it'));

  const wholeLineRule =
    toolRule('allow', request, context) ??
    context.settings.rules.allow.find(
      ({ tool, specifier }) =>
        tool === 'Bash' && specifier === line && isExact(line) && parts.length > 1,
    );
  return parts.map((part) =>
    wholeLineRule && part.basis === 'unapproved'
      ? { ...byRule(wholeLineRule), text: part.text, whole: part.whole }
      : part,
  );
}

function parse(line: string, context: PolicyContext): ParsedLine {
  try {
    const split = splitLine(context.parseShell(line));
    if (line.length > MAX_LINE_LENGTH) split.unsupportedSyntax ??= 'over 10,000 characters';
    if (/[^\\];$/.test(line)) split.unsupportedSyntax ??= 'a stray `;` at its end';
    const commands = split.pieces.filter((piece) => 'words' in piece);
    const commented =
      /\s#/.test(line) && !commands.some((command) => commandText(command).includes('#'));
    if (commented) for (const command of commands) command.hasExtraSyntax = true;
    return split;
  } catch {
    return { pieces: [], unsupportedSyntax: 'syntax that cannot be parsed' };
  }
}

function judgePieces(pieces: ParsedLine['pieces'], start: CommandContext): PartFinding[] {
  let context = start;
  let moves = 0;
  return pieces.map((piece) => {
    if ('operator' in piece) {
      return {
        ...judgeRedirect(piece, context),
        text: `${piece.operator} ${piece.target.spelling}`,
      };
    }
    const values = valuesOf(piece.words);
    const finding = strictest(judgeCommand(piece, context), denialsInScripts(piece, context));
    const findings: Finding[] = [];
    if (values[0] === 'git' && context.directory !== context.cwd) {
      findings.push(
        asked(
          'unapproved',
          "it runs git after a `cd`, and another repository's settings can run code",
        ),
      );
    }
    if (values[0] === 'cd' && !piece.substituted) {
      if (++moves > 1)
        findings.push(asked('unapproved', 'the line changes directory more than once'));
      const [target = '.'] = operandsOf(values).reads;
      context = {
        ...context,
        directory: new ResolvedPath(target, context, context.directory).path,
      };
    }
    return { ...strictest(finding, findings), text: commandText(piece) };
  });
}

function judgeRedirect(
  { target, writes, substituted }: Redirect,
  context: CommandContext,
): Finding {
  const file = new ResolvedPath(target.value, context, context.directory);
  const denial = file.rule('deny', writes ? 'Edit' : 'Read');
  if (denial && !substituted) return byRule(denial, file.name);
  if (!writes) {
    return file.isReadable || file.rule('allow', 'Read')
      ? allowed('harmless', 'it reads a file that may be read')
      : asked('unapproved', `${file.name} is outside the working directories`);
  }
  const { grant, ...change } = judgeChange(file, context);
  if (file.rule('ask', 'Edit')) {
    return strictest(change, asked('unapproved', `an ask rule covers ${file.name}`));
  }
  return context.directory === context.cwd ? change : strictest(change, writeAfterCd);
}

/**
 * Finds denied commands inside `sh -c '…'`. To the rules that script is only an argument, so a
 * match makes the call ask and does not deny it.
 */
function denialsInScripts(command: Command, context: CommandContext): Finding[] {
  const scripts = wrappedCommands(command.words).flatMap((words) => inlineScript(words) ?? []);
  return [...new Set(scripts)]
    .flatMap((script) => parse(script, context).pieces)
    .flatMap((piece) => ('words' in piece && restrictionOn(piece, 'deny', context)) || [])
    .map((rule) => ({
      ...asked('rule', `the script that it is given matches the deny rule \`${rule.text}\``),
      rule,
    }));
}
