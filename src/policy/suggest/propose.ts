// Proposes the allow rules that are worth trying on a history. None covers any part of a call that
// a person rejected, so no combination of them can let such a call through.
import { judgeSubjects } from '../../permissions/decide.ts';
import { groupBy } from '../../traces/group.ts';
import type { JudgedHistory } from '../history/judged-history.ts';
import type { RecordedCall } from '../history/recorded-calls.ts';
import { commandRules } from './command-rules.ts';
import { pathRules } from './path-rules.ts';
import { ofKind, type CandidateRule, type Sighting } from './proposal.ts';
import { toolRules } from './tool-rules.ts';

/** Returns the proposals that would help with any prompt, those that promise most first. */
export function propose(history: JudgedHistory, rejectedCalls: RecordedCall[]): CandidateRule[] {
  const { calls } = history;
  const prompts = calls.flatMap((call) => {
    if (!call.unapproved) return [];
    const context = history.contextOf(call);
    return { call, sightings: call.unapproved.map((subject) => ({ subject, context })) };
  });
  const seen = prompts.flatMap(({ sightings }) => sightings);
  const rejected = rejectedCalls
    .map((call) => history.contextOf(call))
    .flatMap((context) => judgeSubjects(context).map(({ subject }) => ({ subject, context })));
  const byProject = groupBy([...calls, ...rejectedCalls], ({ root }) => root);
  const projects = [...byProject.values()].flatMap(([call]) =>
    call ? history.contextOf(call) : [],
  );

  const proposals = [
    ...commandRules(ofKind(seen, 'command'), ofKind(rejected, 'command')),
    ...pathRules(ofKind(seen, 'path'), ofKind(rejected, 'path'), projects),
    ...toolRules(ofKind(seen, 'tool'), ofKind(rejected, 'tool')),
  ];

  const proposalFor = new Map<Sighting, CandidateRule>();
  for (const proposal of proposals)
    for (const sighting of proposal.sightings) proposalFor.set(sighting, proposal);
  const promised = new Map<CandidateRule, number>();
  for (const { call, sightings } of prompts) {
    const needed = sightings.map((sighting) => proposalFor.get(sighting));
    if (!needed.every((proposal) => proposal !== undefined)) continue;
    for (const proposal of new Set(needed))
      promised.set(proposal, (promised.get(proposal) ?? 0) + call.ids.length);
  }
  return [...promised].sort(([, one], [, other]) => other - one).map(([proposal]) => proposal);
}
