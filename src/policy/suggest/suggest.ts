// Ranks narrow allow rules by the prompts that they would have saved. propose.ts draws the rules from
// what was seen, and the permission engine then confirms every count and every example.
import { reviewSettings } from '../../permissions/advice/review.ts';
import { decide } from '../../permissions/decide.ts';
import { counted } from '../../text/counted.ts';
import type { CallLog } from '../../traces/call-log.ts';
import { groupBy } from '../../traces/group.ts';
import { AddedRules, asAllowRules, replacingAllowRules } from '../history/added-rules.ts';
import { doubtsAbout } from '../history/doubts.ts';
import { timesMade, type JudgedCall, type JudgedHistory } from '../history/judged-history.ts';
import { formatCall } from '../history/recorded-calls.ts';
import { rejectionsIn, type Rejections } from '../history/rejected-calls.ts';
import { readCall } from '../written-call.ts';
import type { CandidateRule } from './proposal.ts';
import { propose } from './propose.ts';

const MAX_SUGGESTIONS = 50;
const MAX_EXAMPLES = 3;

export interface Suggestion {
  rule: string;
  /** The prompts that it would have saved, by itself or together with other suggestions. */
  promptsSaved: number;
  /** How many of those it would have saved by itself. */
  promptsSavedAlone: number;
  /** The other suggestions needed for the prompts that it cannot save alone, the most useful first. */
  worksWith: string[];
  /** The most frequent of the calls that it would have saved. */
  examples: string[];
  /** What else it lets through: a sentence, and calls that only this rule would allow. */
  admits: { summary: string; examples: string[] };
}

export interface Suggestions {
  suggestions: Suggestion[];
  /** The prompts that all the suggestions together would have saved. */
  promptsSaved: number;
  /** How many more rules were found, each of which would save less. */
  omitted: number;
  /** A sentence for each thing that may make the counts wrong. */
  doubts: string[];
}

/** A prompt that would have been saved. Each of its parts lists the rules that allow that part. */
interface Saving {
  call: JudgedCall;
  parts: string[][];
}

/** What was read, which may be more than the sessions that are being judged. */
export interface Loaded {
  logs: CallLog[];
  /** How many lines were skipped because they are not JSON. */
  brokenLines?: number;
}

/** Everything that was `loaded` is searched for rejections. */
export function suggest(history: JudgedHistory, loaded: Loaded = history): Suggestions {
  const rejections = rejectionsIn(loaded.logs);
  const proposals = propose(history, rejections.calls);
  const best = withoutWarnings(proposals.slice(0, MAX_SUGGESTIONS));
  const savings = savingsBy(best, history);
  return {
    suggestions: best
      .flatMap((proposal) => suggestionFor(proposal, savings, history) ?? [])
      .sort((a, b) => b.promptsSaved - a.promptsSaved || b.promptsSavedAlone - a.promptsSavedAlone),
    promptsSaved: promptsIn(savings),
    omitted: Math.max(0, proposals.length - MAX_SUGGESTIONS),
    doubts: [...doubtsAbout(history, loaded.logs), ...cautions(history, loaded, rejections)],
  };
}

function cautions(
  { settings }: JudgedHistory,
  { brokenLines = 0 }: Loaded,
  { unknown }: Rejections,
) {
  return [
    brokenLines > 0 &&
      `${counted(brokenLines, 'line')} could not be read, so a suggestion might cover a rejection that is there.`,
    unknown > 0 &&
      `The files record ${counted(unknown, 'rejection')} without the call, so a suggestion might cover that.`,
    settings.ruleScopes.every((scope) => scope === 'managed') &&
      'Only the managed settings’ rules count, so a suggestion would have to go there.',
  ].filter((caution) => typeof caution === 'string');
}

/** A rule that the advice would warn about is never suggested. */
function withoutWarnings(proposals: CandidateRule[]): CandidateRule[] {
  const location = proposals[0]?.sightings[0]?.context;
  if (!location) return [];
  const local = JSON.stringify({ permissions: { allow: proposals.map(({ rule }) => rule) } });
  const faulty = new Set(reviewSettings({ local }, location).map(({ entry }) => entry));
  return proposals.filter(({ rule }) => !faulty.has(rule));
}

const promptsIn = (savings: Saving[]) => timesMade(savings.map(({ call }) => call));

function savingsBy(proposals: CandidateRule[], history: JudgedHistory): Saving[] {
  const added = new AddedRules(history.settings, asAllowRules(proposals.map(({ rule }) => rule)));
  return history.calls.flatMap((call) => {
    const parts = call.unapproved?.map((subject) =>
      added.findAll(subject, history.contextOf(call)),
    );
    return parts?.every((rules) => rules.length > 0) ? { call, parts } : [];
  });
}

function suggestionFor(proposal: CandidateRule, all: Saving[], history: JudgedHistory) {
  const { rule } = proposal;
  const isAllowed = (part: string[]) => part.includes(rule);
  const savings = all.filter(({ parts }) => parts.some(isAllowed));
  const [first] = savings;
  if (!first) return undefined;
  const partners = savings.flatMap(({ call, parts }) =>
    parts.filter((part) => !isAllowed(part)).map(([text = '']) => ({ call, text })),
  );
  const calls = savings.map(({ call }) => ({ call, text: formatCall(call.request) }));
  return {
    rule,
    promptsSaved: promptsIn(savings),
    promptsSavedAlone: promptsIn(savings.filter(({ parts }) => parts.every(isAllowed))),
    worksWith: byFrequency(partners),
    examples: byFrequency(calls).slice(0, MAX_EXAMPLES),
    admits: { summary: proposal.admits, examples: admittedBy(proposal, first.call, history) },
  } satisfies Suggestion;
}

function byFrequency(uses: { call: JudgedCall; text: string }[]): string[] {
  return [...groupBy(uses, ({ text }) => text)]
    .map(([text, same]) => ({ text, times: timesMade(same.map(({ call }) => call)) }))
    .sort((one, other) => other.times - one.times)
    .map(({ text }) => text);
}

/** The probes that this rule turns from a prompt into an approval, in the project of `saved`. */
function admittedBy({ rule, probes }: CandidateRule, saved: JudgedCall, history: JudgedHistory) {
  const { settings } = history;
  const withRule = replacingAllowRules(settings, [
    ...settings.rules.allow,
    ...asAllowRules([rule]),
  ]);
  const context = history.contextOf({ ...saved, cwd: saved.root });
  return probes.filter((line) => {
    const request = readCall(line);
    if ('problem' in request || decide(request, settings, context).verdict === 'allow')
      return false;
    return decide(request, withRule, context).verdict === 'allow';
  });
}
