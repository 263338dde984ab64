import { dirname } from 'pathe';
import type { PermissionRequest, Verdict } from './decision.ts';
import { allowed, asked, byRule, type Finding, type PolicyContext } from './finding.ts';
import { coversCall, coversTool, hostOf } from './match/tool.ts';
import { ResolvedPath } from './resolved-path.ts';
import type { Rule } from './rule.ts';

/** Finds a rule that names the call's tool, domain, subagent or parameters. */
export function toolRule(
  list: Verdict,
  request: PermissionRequest,
  { settings }: PolicyContext,
): Rule | undefined {
  return settings.rules[list].find(
    (rule) => coversTool(rule, request.tool) || coversCall(rule, request),
  );
}

/** Judges a call that is not a command line. Command lines are judged in shell/judge-line.ts. */
export function judgeCall(request: PermissionRequest, context: PolicyContext): Finding {
  const { access } = request;
  const restriction = toolRule('deny', request, context) ?? toolRule('ask', request, context);
  const approval = toolRule('allow', request, context);
  const finding =
    access.kind === 'read'
      ? judgeRead(new ResolvedPath(access.path, context), approval)
      : access.kind === 'edit'
        ? judgeEdit(new ResolvedPath(access.path, context), approval, context)
        : judgeOther(request, approval);
  return restriction && finding.verdict !== 'deny' ? byRule(restriction) : finding;
}

function judgeRead(file: ResolvedPath, approval?: Rule): Finding {
  const restriction = file.rule('deny', 'Read') ?? file.rule('ask', 'Read');
  if (restriction) return byRule(restriction, file.name);
  if (file.isReadable) return allowed('harmless', 'it only reads, inside the working directories');

  const rule = approval ?? file.rule('allow', 'Read') ?? file.rule('allow', 'Edit');
  if (rule) return byRule(rule, file.name);
  return asked('unapproved', `${file.name} is outside the working directories`, {
    directory: dirname(file.path),
  });
}

function judgeEdit(
  file: ResolvedPath,
  approval: Rule | undefined,
  context: PolicyContext,
): Finding {
  const { mode, settings } = context;
  // A rule against reading a file also stops changes to it.
  const restriction =
    file.rule('deny', 'Edit') ??
    file.rule('deny', 'Read') ??
    settings.rules.deny.find((rule) => coversTool(rule, 'Read')) ??
    file.rule('ask', 'Edit');
  if (restriction) return byRule(restriction, file.name);
  if (mode === 'plan')
    return asked('plan', 'plan mode holds every edit until the plan is approved');
  return judgeChange(file, context, approval);
}

/** Judges a change to a file that no rule restricts, whether a tool or a redirect makes it. */
export function judgeChange(file: ResolvedPath, { mode }: PolicyContext, approval?: Rule): Finding {
  if (file.isProtected) return protectedPath(file);
  const inside = file.isInWorkingDirectory;
  if (inside && mode === 'acceptEdits') {
    return allowed('mode', '`acceptEdits` approves edits inside the working directories');
  }
  const rule = approval ?? file.rule('allow', 'Edit');
  if (rule) return byRule(rule, file.name);
  return inside
    ? asked('unapproved', `no rule allows changing ${file.name}`, { mode: 'acceptEdits' })
    : asked('unapproved', `${file.name} is outside the working directories`);
}

export const protectedPath = (file: ResolvedPath) =>
  asked('protected', `${file.name} is a protected path, which no allow rule opens`);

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
