// Judges every call of some sessions under one set of settings. It keeps the verdicts and, for each
// prompt, the subjects that asked. No explanation is written, since most would never be read.
import type { CallContext, PolicyContext } from '../../permissions/context.ts';
import { judgeSubjects } from '../../permissions/decide.ts';
import type { Mode, Verdict } from '../../permissions/decision.ts';
import { anchorsOf, type Location } from '../../permissions/location.ts';
import { effectiveMode, type Settings } from '../../permissions/settings/settings.ts';
import type { Subject } from '../../permissions/subject.ts';
import { parseShell } from '../../shell-syntax/parse.ts';
import type { CallLog } from '../../traces/call-log.ts';
import {
  gatherCalls,
  type DistinctCall,
  type GatheredCalls,
  type RecordedCall,
} from './recorded-calls.ts';

export interface Policy {
  settings: Settings;
  /** Overrides the settings' `defaultMode`. */
  mode?: Mode;
  /** Places a session on its machine, given the project that it recorded, if any. */
  locate(root: string | undefined): Location;
}

export interface JudgedCall extends DistinctCall {
  verdict: Verdict;
  /**
   * The subjects that ask for want of an allow rule. It is left out unless the call would run once
   * they were all allowed, so a prompt that comes from an ask rule or an obstacle has none.
   */
  unapproved?: Subject[];
}

export interface JudgedHistory extends GatheredCalls {
  calls: JudgedCall[];
  logs: CallLog[];
  settings: Settings;
  contextOf(call: RecordedCall): CallContext;
}

export function judgeHistory(logs: CallLog[], policy: Policy): JudgedHistory {
  const { settings } = policy;
  const contextOf = contextsUnder(policy);
  const gathered = gatherCalls(logs, settings);
  const calls = gathered.calls.map((call) => Object.assign(call, verdictOn(contextOf(call))));
  return { ...gathered, calls, logs, settings, contextOf };
}

function contextsUnder({ settings, mode, locate }: Policy): JudgedHistory['contextOf'] {
  const known = new Map<string, PolicyContext>();
  return ({ request, root, cwd }) => {
    const key = `${root}\0${cwd}`;
    const context = known.get(key) ?? {
      ...anchorsOf({ ...locate(root), cwd }),
      mode: effectiveMode(settings, mode),
      settings,
      parseShell,
    };
    known.set(key, context);
    return { request, ...context };
  };
}

function verdictOn(context: CallContext): Pick<JudgedCall, 'verdict' | 'unapproved'> {
  const stopped = judgeSubjects(context).filter(({ verdict }) => verdict !== 'allow');
  if (stopped.length === 0) return { verdict: 'allow' };
  if (stopped.some(({ verdict }) => verdict === 'deny')) return { verdict: 'deny' };
  const wantsOnlyRules = stopped.every(
    ({ settledBy, subject }) => settledBy.stage === 'prompt' && !subject.obstacle,
  );
  return {
    verdict: 'ask',
    unapproved: wantsOnlyRules ? stopped.map(({ subject }) => subject) : undefined,
  };
}

/** How many recorded calls these distinct ones stand for. */
export const timesMade = (calls: DistinctCall[]) =>
  calls.reduce((sum, { ids }) => sum + ids.length, 0);

export const mostFrequentFirst = <Call extends DistinctCall>(calls: Call[]) =>
  calls.toSorted((one, other) => other.ids.length - one.ids.length);
