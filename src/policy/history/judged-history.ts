// Judges every call of some sessions under one set of settings. It keeps the verdicts and, for each
// prompt, the subjects that asked. No explanation is written, since most would never be read.
import type { CallContext, PolicyContext } from '../../permissions/context.ts';
import { judgeSubjects } from '../../permissions/decide.ts';
import type { Mode, Verdict } from '../../permissions/decision.ts';
import { anchorsOf, type Location } from '../../permissions/location.ts';
import { effectiveMode, type Settings } from '../../permissions/settings/settings.ts';
import type { SplitLine } from '../../permissions/shell/split.ts';
import type { Subject } from '../../permissions/subject.ts';
import { parseShell } from '../../shell-syntax/parse.ts';
import type { CallLog } from '../../traces/call-log.ts';
import { CallGatherer, type DistinctCall, type RecordedCall } from './recorded-calls.ts';

export interface HistoryOptions {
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

/** Sessions are added one at a time, so that some can be judged while others are still being read. */
export class JudgedHistory {
  readonly settings: Settings;
  readonly logs: CallLog[] = [];
  readonly calls: JudgedCall[] = [];
  readonly #options: HistoryOptions;
  readonly #gatherer: CallGatherer;
  readonly #contexts = new Map<string, PolicyContext>();
  readonly #splitLines = new Map<string, SplitLine>();

  constructor(options: HistoryOptions, logs: CallLog[] = []) {
    this.#options = options;
    this.settings = options.settings;
    this.#gatherer = new CallGatherer(options.settings);
    for (const log of logs) this.add(log);
  }

  /** The counts of the calls that could not be judged. */
  get unjudged(): Pick<CallGatherer, 'notModelled' | 'tooLong'> {
    const { notModelled, tooLong } = this.#gatherer;
    return { notModelled, tooLong };
  }

  add(log: CallLog): void {
    for (const call of this.#gatherer.add(log, this.logs.length))
      this.calls.push(Object.assign(call, judgeCall(this.contextOf(call))));
    this.logs.push(log);
  }

  contextOf({ request, root, cwd }: RecordedCall): CallContext {
    const { settings, mode, locate } = this.#options;
    const key = `${root}\0${cwd}`;
    const context = this.#contexts.get(key) ?? {
      ...anchorsOf({ ...locate(root), cwd }),
      mode: effectiveMode(settings, mode),
      settings,
      parseShell,
      splitLines: this.#splitLines,
    };
    this.#contexts.set(key, context);
    return { request, ...context };
  }
}

function judgeCall(context: CallContext): Pick<JudgedCall, 'verdict' | 'unapproved'> {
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
