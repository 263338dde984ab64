import { proxy, type Remote } from 'comlink';
import type { Progress } from '../../../course/workbench/try-it/try-it.ts';
import type { Draft } from '../../../models/anthropic/options.ts';
import { liveOptions, spend } from '../../live/account.ts';
import { Observable, useObserved } from '../../observable.ts';
import { useWorkbench } from '../context.ts';
import type { WorkbenchStore } from '../store.ts';
import type { Order, TryItPage } from './try-in-worker.ts';

export const TRY_IT = 'try-it';

export interface Question {
  id: number;
  text: string;
  answer(line: string): void;
}

interface TryItState {
  /** The text in the task's field. */
  task: string;
  driver: Order['driver'];
  /** The latest run, and the text of the file that it ran. */
  latest?: Progress & { source: string };
  /** The questions that wait for an answer. A program may ask several at once. */
  questions: Question[];
  /** A live model's response that is awaited, or still arriving. */
  draft?: Draft;
}

class TryItStore extends Observable<TryItState> {
  readonly #workbench: WorkbenchStore;
  #questionsAsked = 0;

  constructor(workbench: WorkbenchStore) {
    super({ task: workbench.outline.offers[0]?.text ?? '', driver: 'scripted', questions: [] });
    this.#workbench = workbench;
  }

  async run(task: string): Promise<void> {
    if (this.#workbench.state.running) return;
    const { source } = this.#workbench;
    const order = { source, task: task.trim(), driver: this.state.driver };
    const page: TryItPage = {
      liveOptions,
      show: (progress) => this.#show({ ...progress, source }),
      ask: (text) => this.#ask(text),
      onDraft: (draft) => this.set({ draft }),
      onSpend: spend,
    };
    this.set({ task, latest: undefined });
    this.#workbench.set({ shown: undefined });
    await this.#workbench.perform(TRY_IT, (engine) =>
      engine.tryIt(order, proxy(page) as unknown as Remote<TryItPage>),
    );
    this.set({ questions: [], draft: undefined });
    this.#endIfKilled();
    // The timeline already says that the run was stopped, and a banner would push it down.
    if (this.state.latest && this.#workbench.state.problem?.stopped)
      this.#workbench.set({ problem: undefined });
  }

  /** Puts the latest run on show again, after a check's run has taken its place. */
  reveal(): void {
    const { latest } = this.state;
    if (latest)
      this.#workbench.set({ shown: { origin: 'Try it', run: latest.run, source: latest.source } });
  }

  #show(latest: TryItState['latest']): void {
    this.set({ latest });
    this.reveal();
  }

  #ask(text: string): Promise<string> {
    const { promise, resolve } = Promise.withResolvers<string>();
    const id = this.#questionsAsked++;
    const answer = (line: string) => {
      this.set({ questions: this.state.questions.filter((question) => question.id !== id) });
      resolve(line);
    };
    this.set({ questions: [...this.state.questions, { id, text, answer }] });
    return promise;
  }

  /** A worker that was killed never reports the end, and the run would seem to go on for ever. */
  #endIfKilled(): void {
    const { latest } = this.state;
    if (!latest || latest.run.exit) return;
    const error = { kind: 'interrupted', message: 'The program was stopped.' } as const;
    this.#show({ ...latest, run: { ...latest.run, exit: { exitCode: 130, error } } });
  }
}

/** The panel is unmounted whenever another tab is open, so its state is kept here. */
const stores = new WeakMap<WorkbenchStore, TryItStore>();

function storeOf(workbench: WorkbenchStore): TryItStore {
  const store = stores.get(workbench) ?? new TryItStore(workbench);
  stores.set(workbench, store);
  return store;
}

export function useTryIt() {
  const tryIt = storeOf(useWorkbench().store);
  return { tryIt, ...useObserved(tryIt) };
}
