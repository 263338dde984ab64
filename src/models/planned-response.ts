import type { Conversation } from '../agent/conversation.ts';
import type { AssistantBlock, PlannedCall } from '../agent/messages.ts';
import type { ModelReply } from '../agent/model.ts';

/** One move by a script or by the learner. Without calls, it is the final answer. */
export interface PlannedResponse {
  /** What the model says, before any calls. */
  say?: string;
  calls?: PlannedCall[];
  /** An aside to the learner: what to notice. */
  note?: string;
}

/** Dresses a turn as the API's response. Ids count up, so that runs repeat exactly. */
export function replyOf(
  model: string,
  { say, calls = [], note }: PlannedResponse,
  conversation: Conversation,
): ModelReply {
  const content: AssistantBlock[] = calls.map(({ name, input }, index) => {
    const number = String(conversation.calls.length + index + 1).padStart(2, '0');
    return {
      type: 'tool_use',
      id: `${conversation.parentCallId ?? 'toolu'}_${number}`,
      name,
      input,
    };
  });
  if (say) content.unshift({ type: 'text', text: say });
  const stop_reason = calls.length > 0 ? 'tool_use' : 'end_turn';
  return { response: { model, content, stop_reason }, note };
}
