// Each event lets a hook ask for different things. This module turns a hook's valid JSON into a
// HookOutput, and names whatever it asked for that has no effect.
import type { HookEvent } from '../../permissions/settings/hook.ts';
import type { Tool } from '../tool.ts';
import type { HookJson } from './hook-json.ts';
import type { HookOutput, HookStop } from './hook-output.ts';
import { fitInput, replacementText } from './rewrites.ts';

export interface EventOutput {
  output: HookOutput;
  /** What had no effect and why, as a phrase that can follow "the hook". */
  ignored?: string;
}

const TOP_LEVEL_VERDICTS = { approve: 'allow', block: 'deny' } as const;

export function outputForEvent(event: HookEvent, json: HookJson, tool: Tool): EventOutput {
  switch (event) {
    case 'PreToolUse':
      return preToolUse(json, tool);
    case 'PermissionRequest':
      return permissionRequest(json);
    case 'PostToolUse':
      return postToolUse(json, tool);
    case 'PostToolUseFailure':
      return { output: { additionalContext: noteOf(json) }, ignored: ignoredStop(json) };
  }
}

function preToolUse(json: HookJson, tool: Tool): EventOutput {
  const stop = stopOf(json);
  const specific = json.hookSpecificOutput;
  if (json.decision === 'block' || specific?.hookEventName !== 'PreToolUse') {
    const verdict = json.decision && TOP_LEVEL_VERDICTS[json.decision];
    return { output: { verdict, reason: json.reason, stop } };
  }

  const { permissionDecision, permissionDecisionReason, additionalContext } = specific;
  if (permissionDecision === 'defer') {
    return { output: {}, ignored: 'asked to defer the call, which works only without a terminal' };
  }
  const verdict = permissionDecision ?? (json.decision && TOP_LEVEL_VERDICTS[json.decision]);
  const reason = permissionDecisionReason ?? json.reason;
  const output = { verdict, reason, additionalContext, stop };
  if (!specific.updatedInput || verdict === 'deny') return { output };

  const updatedInput = fitInput(specific.updatedInput, tool);
  if (updatedInput !== undefined) return { output: { ...output, updatedInput } };
  const misfit = `its updatedInput does not fit ${tool.name}'s schema`;
  return { output: { ...output, verdict: 'deny', reason: misfit } };
}

function permissionRequest(json: HookJson): EventOutput {
  const specific = json.hookSpecificOutput;
  if (specific?.hookEventName !== 'PermissionRequest') {
    const misplaced = json.decision && 'printed a top-level decision, which this event ignores';
    return { output: {}, ignored: misplaced ?? ignoredStop(json) };
  }

  const { decision } = specific;
  if (decision.behavior === 'deny') {
    const stop = decision.interrupt ? { reason: decision.message, atOnce: true } : undefined;
    return { output: { verdict: 'deny', reason: decision.message, stop } };
  }
  // For this event, an empty object means that the input stays as it is.
  const rewrites = Object.keys(decision.updatedInput ?? {}).length > 0;
  const notModelled =
    decision.updatedPermissions && 'gave updatedPermissions, which is not modelled';
  return {
    output: { verdict: 'allow', updatedInput: rewrites ? decision.updatedInput : undefined },
    ignored: notModelled ?? ignoredStop(json),
  };
}

function postToolUse(json: HookJson, tool: Tool): EventOutput {
  const output = { additionalContext: noteOf(json), stop: stopOf(json) };
  const specific = json.hookSpecificOutput;
  if (specific?.hookEventName !== 'PostToolUse') return { output };

  const forMcp = tool.category === 'mcp' ? specific.updatedMCPToolOutput : undefined;
  const replacement = specific.updatedToolOutput ?? forMcp;
  if (replacement === undefined) return { output };

  const updatedOutput = replacementText(replacement, tool);
  if (updatedOutput !== undefined) return { output: { ...output, updatedOutput } };
  const why = tool.hookFormat?.replacement
    ? `is ignored because it lacks the shape of ${tool.name}'s tool_response`
    : `is not modelled for ${tool.name}`;
  return { output, ignored: `gave an updatedToolOutput, which ${why}` };
}

/** The tool has already run, so all that blocking can do is to tell the model why. */
function noteOf({ decision, reason, hookSpecificOutput: specific }: HookJson): string | undefined {
  const context = specific && 'additionalContext' in specific && specific.additionalContext;
  return [decision === 'block' && reason, context].filter(Boolean).join('\n') || undefined;
}

function stopOf(json: HookJson): HookStop | undefined {
  return json.continue === false ? { reason: json.stopReason } : undefined;
}

function ignoredStop(json: HookJson): string | undefined {
  return stopOf(json) && 'printed "continue": false, which this event ignores';
}
