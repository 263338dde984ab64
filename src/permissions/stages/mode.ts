// The mode stage settles what needs no rule. A few things always ask, and `bypassPermissions` allows
// all the rest. In any other mode, whatever only reads is allowed, and `acceptEdits` adds edits.
import type { CallContext } from '../context.ts';
import type { Finding, PlainCode } from '../evidence.ts';
import {
  escapesProtection,
  isDisguisedTouch,
  isReadOnlyInBackground,
  xargsMayRead,
} from '../quirks.ts';
import { isReadOnly, isSimpleEdit, unwrap } from '../shell/command.ts';
import { fileToApprove, type CommandSubject, type PathSubject, type Subject } from '../subject.ts';

const ask = (code: PlainCode): Finding => ({ verdict: 'ask', evidence: { code } });
const allow = (code: PlainCode): Finding => ({ verdict: 'allow', evidence: { code } });
const pass = (code: PlainCode): Finding => ({ evidence: { code } });

export function modeStage(subject: Subject, context: CallContext): Finding {
  const { mode, request } = context;
  const path = subject.kind === 'path' ? subject : undefined;

  if (request.access.kind === 'plan') return ask('plan-needs-user');
  if (path?.isCriticalRemoval) return ask('critical-removal');
  if (mode === 'bypassPermissions') return allow('bypassed');
  if (mode === 'plan' && request.access.kind === 'edit') return ask('held-for-plan');
  if (path && path.use !== 'read' && path.file.isProtected && !escapesProtection(path))
    return ask('protected-path');

  if (subject.obstacle) {
    const verdict = isReadOnlyInBackground(subject) ? 'ask' : undefined;
    return { verdict, evidence: { code: 'obstacle', obstacle: subject.obstacle } };
  }
  switch (subject.kind) {
    case 'path':
      return judgePath(subject, context);
    case 'command':
      return judgeCommand(subject, context);
    case 'line':
      return allow('nothing-more');
    case 'tool':
      return judgeTool(context);
  }
}

function judgePath(subject: PathSubject, { mode }: CallContext): Finding {
  const { use, via } = subject;
  const file = fileToApprove(subject);
  if (use === 'read' && file.isInWorkingDirectory) return allow('reads-inside');
  if (use === 'read' && file.isReadable) return allow('reads-opened');
  if (!file.isInWorkingDirectory) return pass('outside');
  // The command is a subject too, and whatever approves it approves its writes inside the project.
  if (via === 'operand') return allow('writes-inside');
  return mode === 'acceptEdits' ? allow('accepted-edit') : pass('not-approved-by-mode');
}

function judgeCommand({ command, line, isCdToHere }: CommandSubject, context: CallContext) {
  if (isCdToHere) return allow('read-only');
  const onlyReads = isReadOnly(command);
  const isAcceptedEdit =
    context.mode === 'acceptEdits' && isSimpleEdit(command) && !isDisguisedTouch(command);
  if (!onlyReads && !isAcceptedEdit) {
    const isSometimesReadOnly = unwrap(command, 'read-only').program.isReadOnly !== undefined;
    return pass(isSometimesReadOnly ? 'unsafe-arguments' : 'not-read-only');
  }
  const { complication } = line;
  if (complication) return { evidence: { code: 'complication', complication } } satisfies Finding;
  if (xargsMayRead(command, context)) return pass('xargs-may-read');
  return allow(onlyReads ? 'read-only' : 'accepted-edit');
}

/** Starting a subagent needs no permission, because each of its calls is judged in its turn. */
function judgeTool({ request: { access } }: CallContext): Finding {
  const isUnasked = access.kind === 'agent' || (access.kind === 'tool' && access.unasked);
  return isUnasked ? allow('needs-no-permission') : pass('not-approved-by-mode');
}
