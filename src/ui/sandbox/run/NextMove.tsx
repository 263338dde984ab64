import { useState, type SyntheticEvent } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useHydrated } from '../../observable.ts';
import { Prose } from '../../text/Prose.tsx';
import { useEditFirst, useRunDraft, useSandbox } from '../context.ts';
import { MESSAGE_DRAFT } from '../drafts.ts';
import { Composer } from './Composer.tsx';

const ADVICE = {
  request: 'Press Step to send the conversation to the model.',
  tools: 'Press Step to let the harness take the call.',
  compaction: 'The window is nearly full. Press Step to have the model summarise the conversation.',
};

/** What the learner can do now, at the end of the timeline. */
export function NextMove() {
  const {
    store,
    outline,
    variant,
    runId,
    waiting,
    rows,
    journal,
    playing,
    busy,
    ready,
    predictions,
    streamed,
  } = useSandbox();
  const editFirst = useEditFirst();
  const open = outline.hints.length === 0;
  const last = rows.at(-1);

  if (waiting.for === 'response')
    return (
      <>
        {editFirst && (
          <p className="aside advice">
            <Prose text={editFirst} />
          </p>
        )}
        <Composer
          key={`${runId.variant}/${rows.findLastIndex(({ kind }) => kind === 'response')}`}
        />
      </>
    );
  if (waiting.for === 'step') {
    const predicting = predictions.some(
      ({ guess, answer }) => guess === undefined && answer === undefined,
    );
    const advice = predicting
      ? 'Make your prediction, then press Step.'
      : playing
        ? 'Playing…'
        : ADVICE[waiting.next];
    return (
      <div className="stack">
        {!streamed && (
          <p className="aside advice">
            <Prose text={editFirst ?? advice} />{' '}
            {busy && <span className="late">{ready ? 'Working…' : 'Loading the sandbox…'}</span>}
          </p>
        )}
        {runId.driver === 'live' && rows.length > 1 && <MessageForm label="Steer the model" />}
      </div>
    );
  }
  if (waiting.for !== 'prompt') return null;

  // A message such as "Run the tests again" is worth repeating once a file has changed.
  const sinceLastEdit = rows.slice(rows.findLastIndex(({ kind }) => kind === 'edit') + 1);
  const said = sinceLastEdit.flatMap((row) => (row.kind === 'prompt' ? row.text : []));
  // Where a follow-up tries the learner's changes on their project, starting again would only lose it.
  const buildsOn = outline.saved && variant.followUps.length > 0;
  const edited = journal.checkpoints.some(({ edited }) => edited) || outline.modeSwitch;
  return (
    <div className="stack">
      <div className="button-row">
        {last?.kind === 'stop' && last.retry && (
          <Button primary onClick={() => store.act({ type: 'retry' })}>
            Retry
          </Button>
        )}
        {runId.driver === 'scripted' &&
          variant.followUps
            .filter((text) => !said.includes(text))
            .map((text) => (
              <Button key={text} onClick={() => store.act({ type: 'prompt', text })}>
                Say: “{text}”
              </Button>
            ))}
        {!open && !buildsOn && edited && (
          <Button onClick={() => store.act({ type: 'rerun' })}>Run again with your changes</Button>
        )}
      </div>
      {runId.driver === 'you' && !open && (
        <Button onClick={() => store.act({ type: 'retry' })}>Carry on as the model</Button>
      )}
      {(runId.driver === 'live' || open) && (
        <MessageForm
          label={
            runId.driver === 'scripted'
              ? 'Your script: a command or a call, such as Read(README.md), on each line'
              : 'Your message to the model'
          }
        />
      )}
    </div>
  );
}

function MessageForm({ label }: { label: string }) {
  const { store } = useSandbox();
  const hydrated = useHydrated();
  const [text, setText] = useRunDraft(MESSAGE_DRAFT, '');
  const [sending, setSending] = useState(false);

  async function send(event: SyntheticEvent) {
    event.preventDefault();
    if (sending || !text.trim()) return;
    setSending(true);
    await store.act({ type: 'prompt', text: text.trim() }, MESSAGE_DRAFT);
    setSending(false);
  }

  return (
    <form className="stack" onSubmit={send}>
      <label>
        {label}
        <textarea
          className="field"
          required
          readOnly={!hydrated}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <div>
        <button className="button" disabled={!hydrated}>
          Send
        </button>
      </div>
    </form>
  );
}
