import { valuesOf } from '../../shell-syntax/words.ts';
import type { PermissionRequest } from '../decision.ts';
import { allowed, asked, byRule, strictest, type Finding, type Situation } from '../finding.ts';
import { judgeChange, toolRule } from '../judge-call.ts';
import { isExact } from '../match/command.ts';
import { Place } from '../places.ts';
import {
  commandRule,
  judgeCommand,
  restrictionOn,
  textOf,
  writeAfterCd,
  type Surroundings,
} from './judge-command.ts';
import { operandsOf } from './operands.ts';
import { splitLine, type Command, type Line, type Redirect } from './split.ts';
import { disguisedCommands, inlineScript } from './wrappers.ts';

const LONGEST_LINE = 10_000;

/** `whole` marks a finding about the line itself rather than one of its pieces. */
export type PartFinding = Finding & { text: string; whole?: true };

/** Judges each command and redirect of a line by itself, and whatever is true only of the whole. */
export function judgeLine(
  request: PermissionRequest,
  written: string,
  situation: Situation,
): PartFinding[] {
  const line = written.trim();
  const { pieces, obstacle } = parse(line, situation);
  const parts = judgePieces(pieces, { ...situation, line, directory: situation.cwd });
  const whole = (finding: Finding) => parts.push({ ...finding, text: line, whole: true });

  // A star may not reach across commands to allow them, but it may to restrict them.
  for (const list of ['deny', 'ask'] as const) {
    const rule = toolRule(list, request, situation) ?? commandRule(list, [line], situation);
    if (rule && !parts.some((part) => part.rule === rule)) whole(byRule(rule));
  }
  if (obstacle)
    whole(asked('unapproved', `the line has ${obstacle}, so rules cannot tell what it will do`));
  if (parts.length === 0) whole(asked('unapproved', 'there is no command in it'));

  const blanket =
    toolRule('allow', request, situation) ??
    situation.settings.rules.allow.find(
      ({ tool, specifier }) =>
        tool === 'Bash' && specifier === line && isExact(line) && parts.length > 1,
    );
  return parts.map((part) =>
    blanket && part.ground === 'unapproved'
      ? { ...byRule(blanket), text: part.text, whole: part.whole }
      : part,
  );
}

function parse(line: string, situation: Situation): Line {
  try {
    const split = splitLine(situation.parseShell(line));
    if (line.length > LONGEST_LINE) split.obstacle ??= 'over 10,000 characters';
    if (/[^\\];$/.test(line)) split.obstacle ??= 'a stray `;` at its end';
    const commands = split.pieces.filter((piece) => 'words' in piece);
    const commented =
      /\s#/.test(line) && !commands.some((command) => textOf(command).includes('#'));
    if (commented) for (const command of commands) command.embellished = true;
    return split;
  } catch {
    return { pieces: [], obstacle: 'syntax that cannot be parsed' };
  }
}

function judgePieces(pieces: Line['pieces'], start: Surroundings): PartFinding[] {
  let around = start;
  let moves = 0;
  return pieces.map((piece) => {
    if ('operator' in piece) {
      return {
        ...judgeRedirect(piece, around),
        text: `${piece.operator} ${piece.target.spelling}`,
      };
    }
    const values = valuesOf(piece.words);
    const finding = strictest(judgeCommand(piece, around), hiddenDenials(piece, around));
    const objections: Finding[] = [];
    if (values[0] === 'git' && around.directory !== around.cwd) {
      objections.push(
        asked(
          'unapproved',
          "it runs git after a `cd`, and another repository's settings can run code",
        ),
      );
    }
    if (values[0] === 'cd' && !piece.substituted) {
      if (++moves > 1)
        objections.push(asked('unapproved', 'the line changes directory more than once'));
      const [target = '.'] = operandsOf(values).reads;
      around = { ...around, directory: new Place(target, around, around.directory).path };
    }
    return { ...strictest(finding, objections), text: textOf(piece) };
  });
}

function judgeRedirect({ target, writes, substituted }: Redirect, around: Surroundings): Finding {
  const place = new Place(target.value, around, around.directory);
  const denial = place.rule('deny', writes ? 'Edit' : 'Read');
  if (denial && !substituted) return byRule(denial, place.name);
  if (!writes) {
    return place.isReadable || place.rule('allow', 'Read')
      ? allowed('harmless', 'it reads a file that may be read')
      : asked('unapproved', `${place.name} is outside the working directories`);
  }
  const { grant, ...change } = judgeChange(place, around);
  if (place.rule('ask', 'Edit')) {
    return strictest(change, asked('unapproved', `an ask rule covers ${place.name}`));
  }
  return around.directory === around.cwd ? change : strictest(change, writeAfterCd);
}

/** A denied command inside `sh -c '…'` is only text to the rules, so the call asks instead. */
function hiddenDenials(command: Command, around: Surroundings): Finding[] {
  const scripts = disguisedCommands(command.words).flatMap((words) => inlineScript(words) ?? []);
  return [...new Set(scripts)]
    .flatMap((script) => parse(script, around).pieces)
    .flatMap((piece) => ('words' in piece && restrictionOn(piece, 'deny', around)) || [])
    .map((rule) => ({
      ...asked('rule', `the script that it is given matches the deny rule \`${rule.text}\``),
      rule,
    }));
}
