// The worker's side of trying settings on the imported sessions. Judging a month of calls takes a
// moment, so the result is kept, and ticking a suggestion judges only the prompts again.
import type { Mode } from '../../permissions/decision.ts';
import { mergeSettings, type SettingsTexts } from '../../permissions/settings/settings.ts';
import { locator, usualHome } from '../../policy/history/homes.ts';
import { JudgedHistory } from '../../policy/history/judged-history.ts';
import { countsOf, whatIf, type WhatIf } from '../../policy/history/what-if.ts';
import { suggest, type Suggestions } from '../../policy/suggest/suggest.ts';
import { callLogOf, type CallLog } from '../../traces/call-log.ts';
import type { ImportResult } from '../../traces/trace.ts';

export interface Trial {
  /** The index of the one session to judge. Without it, all are judged together. */
  session?: number;
  texts: SettingsTexts;
  mode?: Mode;
  /** The home directory, if the learner has set one. */
  home?: string;
}

export interface Outcome extends WhatIf, Suggestions {
  /** The prompts under the settings alone, with no suggestion ticked. */
  promptsBefore: number;
  inferredHome?: string;
}

interface Judged {
  key: string;
  history: JudgedHistory;
  suggestions: Suggestions;
}

export class Trials {
  readonly #logs: CallLog[];
  readonly #brokenLines: number;
  readonly #latest: Partial<Record<'one' | 'all', Judged>> = {};

  constructor({ traces, skipped }: ImportResult) {
    this.#brokenLines = skipped.broken;
    this.#logs = traces.map(callLogOf);
  }

  outcomeOf(trial: Trial, ticked: string[]): Outcome {
    const { history, suggestions } = this.#judge(trial);
    const rules = suggestions.suggestions.map(({ rule }) => rule);
    return {
      ...suggestions,
      ...whatIf(
        history,
        rules.filter((rule) => ticked.includes(rule)),
      ),
      promptsBefore: countsOf(history).prompts,
      inferredHome: usualHome(history.logs) ?? usualHome(this.#logs),
    };
  }

  #judge(trial: Trial): Judged {
    const { session, texts, mode, home } = trial;
    const scope = session === undefined ? 'all' : 'one';
    const key = JSON.stringify(trial);
    const latest = this.#latest[scope];
    if (latest?.key === key) return latest;

    const logs = session === undefined ? this.#logs : this.#logs.slice(session, session + 1);
    const locate = locator(this.#logs, home);
    const history = new JudgedHistory({ settings: mergeSettings(texts), mode, locate }, logs);
    const suggestions = suggest(history, { logs: this.#logs, brokenLines: this.#brokenLines });
    return (this.#latest[scope] = { key, history, suggestions });
  }
}
