// Says what some settings would have done with the calls of one session, or of many.
import { decide } from '../../permissions/decide.ts';
import type { Verdict } from '../../permissions/decision.ts';
import { AddedRules, asAllowRules, replacingAllowRules } from './added-rules.ts';
import {
  mostFrequentFirst,
  timesMade,
  type JudgedCall,
  type JudgedHistory,
} from './judged-history.ts';
import { formatCall } from './recorded-calls.ts';

const MAX_LISTED = 100;

export interface Counts {
  prompts: number;
  denials: number;
  allowed: number;
  /** The calls to tools that the engine does not know. */
  notModelled: number;
  /** The calls that the importer shortened, which cannot be judged. */
  tooLong: number;
}

export interface StoppedCall {
  call: string;
  times: number;
  verdict: Verdict;
  summary: string;
  /** Where it was first made: the index of a session, and the call's id there. */
  session: number;
  id: string;
}

export interface WhatIf extends Counts {
  /** The calls that were stopped most often. */
  stopped: StoppedCall[];
  /** How many other calls were stopped. */
  unlisted: number;
  /** For a single session, the id of every call that was stopped. */
  ids?: Record<'ask' | 'deny', string[]>;
}

const withVerdict = (calls: JudgedCall[], wanted: Verdict) =>
  calls.filter(({ verdict }) => verdict === wanted);

export function countsOf({ calls, unjudged }: Pick<JudgedHistory, 'calls' | 'unjudged'>): Counts {
  const count = (verdict: Verdict) => timesMade(withVerdict(calls, verdict));
  return {
    prompts: count('ask'),
    denials: count('deny'),
    allowed: count('allow'),
    ...unjudged,
  };
}

/** `suggested` holds suggested rules to try, on top of the settings. */
export function whatIf(history: JudgedHistory, suggested: string[] = []): WhatIf {
  const rules = asAllowRules(suggested);
  const added = new AddedRules(history.settings, rules);
  const isSaved = (call: JudgedCall) =>
    call.unapproved?.every((subject) => added.allows(subject, history.contextOf(call)));
  const calls = history.calls.map((call): JudgedCall =>
    rules.length > 0 && isSaved(call) ? { ...call, verdict: 'allow' } : call,
  );

  const stopped = mostFrequentFirst(calls.filter(({ verdict }) => verdict !== 'allow'));
  const settings = replacingAllowRules(history.settings, [
    ...history.settings.rules.allow,
    ...rules,
  ]);
  const idsOf = (verdict: Verdict) => withVerdict(stopped, verdict).flatMap(({ ids }) => ids);
  return {
    ...countsOf({ calls, unjudged: history.unjudged }),
    stopped: stopped.slice(0, MAX_LISTED).map((call) => {
      const { request, verdict, session, ids } = call;
      const { summary } = decide(request, settings, history.contextOf(call));
      const [id = ''] = ids;
      return { call: formatCall(request), times: ids.length, verdict, summary, session, id };
    }),
    unlisted: timesMade(stopped.slice(MAX_LISTED)),
    ...(history.logs.length === 1 && { ids: { ask: idsOf('ask'), deny: idsOf('deny') } }),
  };
}
