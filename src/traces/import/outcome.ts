import { fromHunks, type FileDiff } from '../../agent/diff.ts';
import type { EventBody } from '../../agent/events.ts';
import type { ToolResult } from '../../agent/result.ts';
import { toText } from '../../text/to-text.ts';
import { asCount, asObject, asText, isObject, type Json } from './json.ts';

const DENIED =
  /^(<tool_use_error>)?(Permission (to use .* has been|for this action (was|has been)) denied|File is in a directory that is denied|PreToolUse:\S+ hook (error|blocking))|^Claude requested permissions/s;

/**
 * Works out why a call failed. Errors, denials and interruptions all set the same `is_error` flag.
 */
export function classifyError(text: string, line: Json): Pick<ToolResult, 'failure' | 'exitCode'> {
  const { decision, source } = asObject(line.permissionDecision);
  if (toText(source).startsWith('user_') && decision === 'reject') return { failure: 'rejected' };
  if (decision === 'reject') return { failure: 'denied' };
  if (/^The user doesn['’]t want to/.test(text)) return { failure: 'rejected' };
  if (/^(<tool_use_error>Sibling tool call errored|\[Request interrupted by user)/.test(text))
    return { failure: 'interrupted' };
  if (line.toolDenialKind || DENIED.test(text.slice(0, 2000))) return { failure: 'denied' };
  const exit = /^Exit code (\d+)/.exec(text);
  return exit ? { exitCode: Number(exit[1]) } : { failure: 'other' };
}

/** Returns events for who allowed or denied a call, if the line records that. */
export function permissionEvents(callId: string, line: Json): EventBody[] {
  if (!isObject(line.permissionDecision)) return [];
  const { decision, source, ruleSource } = line.permissionDecision;
  const accepted = decision === 'accept';
  const evidence = { stages: [], parts: [] };
  if (toText(source).startsWith('user_')) {
    const choice = accepted ? (source === 'user_permanent' ? 'always' : 'yes') : 'no';
    const summary = `It asked, and the user said ${accepted ? 'yes' : 'no'}.`;
    return [
      { type: 'decision', callId, decision: { verdict: 'ask', summary, ...evidence } },
      { type: 'answer', callId, answer: { choice } },
    ];
  }
  const who = asText(ruleSource)
    ? `a rule in ${ruleSource}`
    : source === 'config'
      ? 'the mode or the settings'
      : `the ${toText(source)}`;
  const summary = `It was ${accepted ? 'allowed' : 'denied'} by ${who}.`;
  return [
    {
      type: 'decision',
      callId,
      decision: { verdict: accepted ? 'allow' : 'deny', summary, ...evidence },
    },
  ];
}

export function recordedDiffOf({ structuredPatch, filePath }: Json): FileDiff | undefined {
  if (!Array.isArray(structuredPatch) || structuredPatch.length === 0) return undefined;
  const hunks = structuredPatch.map(asObject).map(({ oldStart, newStart, lines }) => ({
    oldStart: asCount(oldStart) ?? 0,
    newStart: asCount(newStart) ?? 0,
    lines: Array.isArray(lines) ? lines.map(toText) : [],
  }));
  return fromHunks(asText(filePath) ?? '', hunks);
}
