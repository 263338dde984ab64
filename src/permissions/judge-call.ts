import { dirname } from 'pathe';
import type { PermissionRequest, Verdict } from './decision.ts';
import { allowed, asked, byRule, type Finding, type Situation } from './finding.ts';
import { coversCall, coversTool, hostOf } from './match/tool.ts';
import { Place } from './places.ts';
import type { Rule } from './rule.ts';

/** A rule that names the call's tool, domain, subagent or parameters. */
export function toolRule(
  list: Verdict,
  request: PermissionRequest,
  { settings }: Situation,
): Rule | undefined {
  return settings.rules[list].find(
    (rule) => coversTool(rule, request.tool) || coversCall(rule, request),
  );
}

/** Judges any call but a command line. */
export function judgeCall(request: PermissionRequest, situation: Situation): Finding {
  const { access } = request;
  const restriction = toolRule('deny', request, situation) ?? toolRule('ask', request, situation);
  const approval = toolRule('allow', request, situation);
  const finding =
    access.kind === 'read'
      ? judgeRead(new Place(access.path, situation), approval)
      : access.kind === 'edit'
        ? judgeEdit(new Place(access.path, situation), approval, situation)
        : judgeOther(request, approval);
  return restriction && finding.verdict !== 'deny' ? byRule(restriction) : finding;
}

function judgeRead(place: Place, approval?: Rule): Finding {
  const restriction = place.rule('deny', 'Read') ?? place.rule('ask', 'Read');
  if (restriction) return byRule(restriction, place.name);
  if (place.isReadable) return allowed('harmless', 'it only reads, inside the working directories');

  const rule = approval ?? place.rule('allow', 'Read') ?? place.rule('allow', 'Edit');
  if (rule) return byRule(rule, place.name);
  return asked('unapproved', `${place.name} is outside the working directories`, {
    directory: dirname(place.path),
  });
}

function judgeEdit(place: Place, approval: Rule | undefined, situation: Situation): Finding {
  const { mode, settings } = situation;
  // What may not be read may not be changed either.
  const restriction =
    place.rule('deny', 'Edit') ??
    place.rule('deny', 'Read') ??
    settings.rules.deny.find((rule) => coversTool(rule, 'Read')) ??
    place.rule('ask', 'Edit');
  if (restriction) return byRule(restriction, place.name);
  if (mode === 'plan')
    return asked('plan', 'plan mode holds every edit until the plan is approved');
  return judgeChange(place, situation, approval);
}

/** Whether a file that no rule restricts may be changed, by a tool or by a redirect. */
export function judgeChange(place: Place, { mode }: Situation, approval?: Rule): Finding {
  if (place.isProtected) return protectedPath(place);
  const inside = place.isInWorkingDirectory;
  if (inside && mode === 'acceptEdits') {
    return allowed('mode', '`acceptEdits` approves edits inside the working directories');
  }
  const rule = approval ?? place.rule('allow', 'Edit');
  if (rule) return byRule(rule, place.name);
  return inside
    ? asked('unapproved', `no rule allows changing ${place.name}`, { mode: 'acceptEdits' })
    : asked('unapproved', `${place.name} is outside the working directories`);
}

export const protectedPath = (place: Place) =>
  asked('protected', `${place.name} is a protected path, which no allow rule opens`);

function judgeOther({ tool, input, access }: PermissionRequest, approval?: Rule): Finding {
  if (access.kind === 'plan') {
    return asked('plan', 'only you can approve a plan', { mode: 'acceptEdits' });
  }
  if (access.kind === 'agent') {
    return allowed(
      'harmless',
      'starting a subagent needs no permission; its calls are judged one by one',
    );
  }
  if (access.kind === 'tool' && access.unasked)
    return allowed('harmless', `${tool} needs no permission`);
  if (approval) return byRule(approval);

  const host = access.kind === 'fetch' ? hostOf(access.url) : '';
  const skill = tool === 'Skill' ? String(Object(input).skill) : '';
  const rule = host ? `${tool}(domain:${host})` : skill ? `${tool}(${skill})` : tool;
  return asked('unapproved', `no rule allows ${host ? `fetching from \`${host}\`` : tool}`, {
    rules: [rule],
  });
}
