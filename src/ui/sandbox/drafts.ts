// The names and shapes of a sandbox's drafts. Each draft belongs to one run. It is stored as it is
// typed, and is deleted once the engine has taken it, and so has become the one to save it.
import type { RunEvent } from '../../agent/events.ts';
import { textIn } from '../../agent/messages.ts';
import { runKey, type RunId } from '../../runtime/protocol.ts';
import type { Drafts } from '../../storage/drafts.ts';
import type { StoredDrafts } from '../saving/drafts.ts';
import type { MirroredRun } from './mirror.ts';
import type { AnswerDraft } from './run/answer-draft.ts';
import { formValuesOf, type Values } from './run/schema-fields.ts';

/** The form in which the learner writes a response as the model. */
export interface ResponseDraft extends AnswerDraft {
  calls: CallDraft[];
}

export interface CallDraft {
  /** The chosen tool, or `FINAL_ANSWER`. */
  name: string;
  /** What was typed for each tool, so that a look at another tool's form loses nothing. */
  valuesByTool: Record<string, Values>;
}

export const FINAL_ANSWER = '';
export const MESSAGE_DRAFT = 'message';

export const draftName = (run: RunId, name: string) => `${runKey(run)}/${name}`;

export const editDraft = (path: string) => `edit:${path}`;

const isResponse = (event: RunEvent) => event.type === 'response' && !event.agent;

/** Each response has a draft of its own, so going back does not disturb one that is half written. */
export const responseDraft = (events: readonly RunEvent[]) =>
  `response:${events.filter(isResponse).length}`;

export const callDraftOf = (name: string, input: unknown = {}): CallDraft => ({
  name,
  valuesByTool: { [name]: formValuesOf(input) },
});

/** The files in which the learner has typed something that the engine does not have yet. */
export function unsentEdits(drafts: Drafts, run: RunId): [path: string, text: string][] {
  const prefix = draftName(run, editDraft(''));
  return Object.entries(drafts)
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, text]) => [name.slice(prefix.length), String(text)]);
}

/** Deletes a draft that has been sent, unless the learner has typed on since. */
export function deleteIfUnchanged(drafts: StoredDrafts, name: string, sent: unknown): void {
  if (sent !== undefined && drafts.value[name] === sent) drafts.change({ [name]: undefined });
}

/** After Back, puts what the learner had sent into its form again, if that form is empty. */
export function refillForms(
  drafts: StoredDrafts,
  { runId, journal: { events } }: MirroredRun,
  eventsBeforeBack: RunEvent[],
): void {
  const refills = draftsAfterBack(runId, events, eventsBeforeBack.slice(events.length));
  for (const [name, draft] of Object.entries(refills))
    if (!drafts.value[name]) drafts.change({ [name]: draft });
}

function draftsAfterBack(run: RunId, kept: RunEvent[], undone: RunEvent[]): Drafts {
  const [first] = undone;
  if (first?.type === 'prompt') return { [draftName(run, MESSAGE_DRAFT)]: first.text };
  const sent = undone.find(isResponse);
  if (run.driver !== 'you' || sent?.type !== 'response') return {};

  const calls = sent.response.content
    .filter((block) => block.type === 'tool_use')
    .map(({ name, input }) => callDraftOf(name, input));
  const draft: ResponseDraft = {
    calls: calls.length > 0 ? calls : [callDraftOf(FINAL_ANSWER)],
    answer: textIn(sent.response),
  };
  return { [draftName(run, responseDraft(kept))]: draft };
}
