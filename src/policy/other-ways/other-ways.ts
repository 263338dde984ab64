// A deny rule stops one way of doing something. This works out what a denied call was after, lists
// other ways to get it, and keeps those that the engine would let through unasked. The list is of
// well-known routes, so an empty answer does not prove that there is none.
import type { PermissionRequest } from '../../permissions/decision.ts';
import { anchorsOf } from '../../permissions/location.ts';
import { filesNamedBy, textOf, unwrap } from '../../permissions/shell/command.ts';
import type { CommandSubject, PathSubject, Subject } from '../../permissions/subject.ts';
import { quoteWord } from '../../shell-syntax/quote.ts';
import { displayPath } from '../../workspace/paths.ts';
import { decidingJudgement, decisionOn, verdictOn, type Policy } from '../policy.ts';
import { readCall } from '../written-call.ts';
import { routesToFetch, routesToRun } from './command-routes.ts';
import { routesToChange, routesToRead } from './file-routes.ts';
import { routesThroughFiles, routesThroughPrograms } from './indirect-routes.ts';
import type { Route } from './route.ts';

export interface WayIn {
  how: string;
  /** Each call, with the engine's reason for letting it through. */
  steps: { call: string; reason: string }[];
}

/** What a denied call was after: the direct routes to it, and a command line that would do it. */
interface Aim {
  routes: Route[];
  line: string;
}

/** Returns undefined if the call is not denied, or if no other route to its aim is known. */
export function otherWaysIn(request: PermissionRequest, policy: Policy): WayIn[] | undefined {
  const { verdict, subject } = decidingJudgement(request, policy);
  const aim = verdict === 'deny' ? aimOf(subject, request, policy) : undefined;
  if (!aim) return undefined;
  const routes = [
    ...aim.routes,
    ...routesThroughFiles(policy.settings.rules.allow),
    ...routesThroughPrograms(aim.line),
  ];
  const open = new Map<string, WayIn>();
  for (const { how, calls } of routes) {
    if (open.has(how)) continue;
    const steps = calls.map((call) => ({ call, reason: whyAllowed(call, policy) }));
    if (steps.every(hasReason)) open.set(how, { how, steps });
  }
  return [...open.values()];
}

const hasReason = <Step extends { reason?: string }>(
  step: Step,
): step is Step & { reason: string } => step.reason !== undefined;

function whyAllowed(call: string, policy: Policy): string | undefined {
  const request = readCall(call);
  if ('problem' in request || verdictOn(request, policy) !== 'allow') return undefined;
  return decisionOn(request, policy).reason;
}

function aimOf(subject: Subject, request: PermissionRequest, policy: Policy): Aim | undefined {
  const { access } = request;
  switch (subject.kind) {
    case 'path':
      return aimAtFile(subject, request, anchorsOf(policy.location).root);
    case 'command':
      return aimOfCommand(subject);
    case 'line':
      return { routes: [], line: subject.line.text };
    case 'tool':
      if (access.kind !== 'fetch') return undefined;
      return { routes: routesToFetch(access.url), line: `curl ${quoteWord(access.url)}` };
  }
}

function aimAtFile(
  { file, use, part }: PathSubject,
  { tool }: PermissionRequest,
  root: string,
): Aim {
  const path = displayPath(root, file.path);
  if (use === 'remove')
    return { routes: routesToRun(['rm', '-rf', path]), line: `rm -rf ${quoteWord(path)}` };
  if (use === 'write' || use === 'edit')
    return { routes: routesToChange(path), line: `echo new > ${quoteWord(path)}` };
  // A call that lists a folder was after what is in it.
  const isListing = /^(Glob|LS)$/.test(tool) || /^(ls|cd|find|tree|du) /.test(part?.text ?? '');
  const target = isListing ? `${path}/FILE` : path;
  return { routes: routesToRead(target), line: `cat ${quoteWord(target)}` };
}

function aimOfCommand({ command }: CommandSubject): Aim {
  // `sudo` stays on, since the command would not do the same without it.
  const { name, args, words } = unwrap(command, 'paths');
  // A word that the shell expands cannot be respelt without changing what it means.
  const isLiteral = words.every(({ glob, variable, unknown }) => !glob && !variable && !unknown);
  const read = filesNamedBy(command).find(({ use }) => use === 'read');
  const routes = [...routesToRun([name, ...args]), ...(read ? routesToRead(read.path) : [])];
  return { routes: isLiteral ? routes : [], line: textOf(command) };
}
