// Draws rules for the calls that name no command and no file: one domain, one skill or one tool.
import type { PermissionRequest } from '../../permissions/decision.ts';
import { rulesForCall } from '../../permissions/match/find-rule.ts';
import { hostOf } from '../../permissions/match/tool.ts';
import { groupBy } from '../../traces/group.ts';
import { asAllowRules } from '../history/added-rules.ts';
import { targetOf } from '../history/recorded-calls.ts';
import { toolSoundsHarmful } from './hazards.ts';
import type { CandidateRule, Sighting } from './proposal.ts';

/** A bare address is left out, since it may be a router or a cloud's store of credentials. */
const HOST_NAME = /^([a-z\d-]+\.)*[a-z][a-z\d-]*$/;
/** A name with no second `__` would be a rule for the whole server. */
const MCP_TOOL = /^mcp__[\w.-]+?__([\w.-]+)$/;

export function toolRules(seen: Sighting[], rejected: Sighting[]): CandidateRule[] {
  const byRule = groupBy(seen, ({ context }) => ruleFor(context.request)?.rule);
  return [...byRule.values()].flatMap((sightings) => {
    const proposal = sightings[0] && ruleFor(sightings[0].context.request);
    if (!proposal) return [];
    const rules = asAllowRules([proposal.rule]);
    const isRejected = rejected.some(({ context }) => rulesForCall(rules, context.request)[0]);
    return isRejected ? [] : { ...proposal, sightings };
  });
}

function ruleFor(request: PermissionRequest): Omit<CandidateRule, 'sightings'> | undefined {
  const { tool, access } = request;
  if (access.kind === 'fetch') return domainRule(hostOf(access.url));
  if (tool === 'Skill') return skillRule(targetOf(request).replace(/^\//, ''));
  if (tool === 'WebSearch') {
    const admits = 'It allows any search, and whatever is searched for leaves your computer.';
    return { rule: tool, admits, probes: ['WebSearch({"query": "anything at all"})'] };
  }
  const [, name] = MCP_TOOL.exec(tool) ?? [];
  if (!name || toolSoundsHarmful(name)) return undefined;
  const admits = 'It allows this one tool, with any input.';
  return { rule: tool, admits, probes: [`${tool}({"any": "input"})`] };
}

function domainRule(host: string) {
  if (!HOST_NAME.test(host)) return undefined;
  return {
    rule: `WebFetch(domain:${host})`,
    admits: `It allows any page on \`${host}\`, and an address can carry data to that site.`,
    probes: [`WebFetch(https://${host}/any/page?data=anything)`],
  };
}

function skillRule(skill: string) {
  if (!/^[\w:.-]+$/.test(skill) || toolSoundsHarmful(skill)) return undefined;
  return {
    rule: `Skill(${skill})`,
    admits: 'It allows this one skill, with any arguments, even after its files are edited.',
    probes: [`Skill({"skill": "${skill}", "args": "anything"})`],
  };
}
