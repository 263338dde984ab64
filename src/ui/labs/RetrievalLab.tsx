import { wrap, type Remote } from 'comlink';
import { useState } from 'react';
import type { Comparison, LabQuestion, MethodResult } from '../../course/labs/retrieval.ts';
import { messageOf } from '../../text/error-message.ts';
import { BarTable } from '../charts/BarTable.tsx';
import { Pill } from '../controls/Pill.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { useHydrated } from '../observable.ts';
import { startEngineWorker } from '../sandbox/engine/start-worker.ts';
import type { Engine } from '../sandbox/engine/worker.ts';
import { openDrafts, useDraft } from '../saving/drafts.ts';
import { formatInteger } from '../text/numbers.ts';
import { Output } from '../text/Output.tsx';
import './labs.css';

/** `first` is its comparison on the unedited files, computed by the build. */
type PreparedQuestion = LabQuestion & { label: string; first: Comparison };

const OWN = -1;

const drafts = openDrafts('cost/search-or-retrieval/lab');

let engine: Remote<Engine> | undefined;

function ask(question: LabQuestion, edits: Record<string, string>): Promise<Comparison> {
  engine ??= wrap<Engine>(startEngineWorker());
  return engine.compareRetrieval(question, edits);
}

export function RetrievalLab({ questions }: { questions: PreparedQuestion[] }) {
  const [index, setIndex] = useDraft(drafts, 'index', 0);
  const [results, setResults] = useState<Record<number, Comparison | string>>({});
  const hydrated = useHydrated();
  const prepared = questions[index];
  const result = results[index] ?? prepared?.first;
  // What the learner types is the answer's file for a prepared question, or else their own question.
  const [typed, setTyped] = useDraft(drafts, `text:${index}`, prepared?.first.source ?? '');

  function rerun(): void {
    const show = (outcome: Comparison | string) =>
      setResults((before) => ({ ...before, [index]: outcome }));
    const edits = prepared?.answer ? { [prepared.answer.path]: typed } : {};
    show('Searching…');
    ask(prepared ?? { question: typed.trim() }, edits).then(show, (error: unknown) =>
      show(messageOf(error)),
    );
  }

  return (
    <section className="app frame padded stack lab" aria-label="Search against retrieval">
      <div>
        <Segmented
          label="Question"
          disabled={!hydrated}
          value={index}
          onChange={setIndex}
          options={[
            ...questions.map(({ label }, value) => ({ value, label })),
            { value: OWN, label: 'Your own' },
          ]}
        />
      </div>
      <form className="stack" key={index} onSubmit={(event) => (event.preventDefault(), rerun())}>
        {prepared ? (
          <>
            <strong>{prepared.question}</strong>
            <details>
              <summary>
                Edit <code>{prepared.answer?.path}</code>, where the answer is
              </summary>
              <div className="stack">
                <textarea
                  className="field mono"
                  aria-label="The file"
                  spellCheck={false}
                  value={typed}
                  onChange={({ target }) => setTyped(target.value)}
                />
                <div>
                  <button className="button">Save, and ask both again</button>
                </div>
              </div>
            </details>
          </>
        ) : (
          <>
            <label>
              Your question about the shop
              <input
                className="field"
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
                required
                autoComplete="off"
              />
            </label>
            <div>
              <button className="button">Ask both</button>
            </div>
          </>
        )}
      </form>
      {typeof result === 'string' && (
        <p role="status" className="muted">
          {result}
        </p>
      )}
      {typeof result === 'object' && <ComparisonView {...result} />}
    </section>
  );
}

function ComparisonView({ search, retrieval, stale, corpus }: Comparison) {
  const bar = (label: string, { tokens }: MethodResult, tone: string) => ({
    label,
    tone,
    value: tokens,
    text: `≈ ${formatInteger(tokens)}`,
  });
  return (
    <>
      {stale && (
        <p className="alert" data-tone="ask" role="status">
          The index is stale: it was built before your edit.
        </p>
      )}
      <div className="columns">
        <SideView title="Search" side={search} />
        <SideView title="Retrieval" side={retrieval} />
      </div>
      <BarTable
        caption="Tokens put in the context"
        bars={[bar('Search', search, 'search'), bar('Retrieval', retrieval, 'agent')]}
      />
      <p className="muted">
        The repository has {corpus.files} Python files, in {corpus.chunks} chunks, and is ≈{' '}
        {formatInteger(corpus.tokens)} tokens.
      </p>
    </>
  );
}

function SideView({
  title,
  side: { method, steps, answered },
}: {
  title: string;
  side: MethodResult;
}) {
  return (
    <div className="panel stack" role="group" aria-label={title}>
      <p className="button-row spread">
        <span>
          <strong>{title}</strong> <span className="muted">{method}</span>
        </span>
        {answered === undefined ? (
          <Pill label="you judge" />
        ) : (
          <Pill
            tone={answered ? 'allow' : 'deny'}
            label={answered ? 'has the answer' : 'lacks the answer'}
          />
        )}
      </p>
      {steps.length === 0 && <p className="muted">Nothing matched.</p>}
      {steps.map(({ title, text }, index) => (
        <details key={title} open={index === 0}>
          <summary>
            <code>{title}</code>
          </summary>
          <Output label={title} text={text} />
        </details>
      ))}
    </div>
  );
}
