import type { Remote } from 'comlink';
import type { CheckResult } from '../../course/workbench/check-result.ts';
import type { RunRecord } from '../../course/workbench/record.ts';
import { messageOf } from '../../text/error-message.ts';
import type { Jump } from '../editor/editor-props.ts';
import { Observable } from '../observable.ts';
import { completeExercise } from '../progress/store.ts';
import { WorkbenchClient } from './engine/client.ts';
import type { Engine } from './engine/worker.ts';
import { recordPass, sourceAt, startFromReference } from './file.ts';
import type { Outline } from './outline.ts';

/** The run that the Requests, Files and Console tabs show. */
export interface ShownRun {
  /** Where it came from, such as `the check “Stops after 20 requests”`. */
  origin: string;
  run: RunRecord;
  /** The text that ran. An error's line means nothing in any other text. */
  source: string;
}

export interface WorkbenchState {
  /** Whether the learner has pointed at the workbench, touched it or put the focus in it. */
  activated: boolean;
  tab: string;
  /** What the worker is doing, such as `checks`. It does one thing at a time. */
  running?: string;
  /** The latest results, and the text that got them. */
  checked?: { source: string; results: CheckResult[] };
  shown?: ShownRun;
  /** Why the latest work did not finish. */
  problem?: { message: string; stopped: boolean };
  /** The reference that the file is being compared with, in place of the editor. */
  comparing?: 'start' | 'reference';
  jump?: Jump;
}

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

export const allPassed = (results: CheckResult[]) =>
  results.every(({ status }) => status === 'passed');

export class WorkbenchStore extends Observable<WorkbenchState> {
  readonly outline: Outline;
  readonly #client: WorkbenchClient;
  #work?: AbortController;

  constructor(outline: Outline) {
    super({ activated: false, tab: 'checks' });
    this.outline = outline;
    this.#client = new WorkbenchClient(outline.id);
  }

  get source(): string {
    return sourceAt(this.outline);
  }

  activate = (): void => {
    if (this.state.activated) return;
    this.set({ activated: true });
    this.#client.warm();
  };

  /** Gives the worker some work. It returns nothing if that fails, is stopped or has to wait. */
  async perform<Value>(
    name: string,
    work: (engine: Remote<Engine>) => Promise<Value>,
  ): Promise<Value | undefined> {
    if (this.state.running) return undefined;
    const { signal } = (this.#work = new AbortController());
    this.set({ running: name, problem: undefined });
    try {
      const value = await this.#client.call(work, signal);
      signal.throwIfAborted();
      return value;
    } catch (error) {
      const message = signal.aborted ? 'Stopped. Your file is unchanged.' : messageOf(error);
      this.set({ problem: { message, stopped: signal.aborted } });
      return undefined;
    } finally {
      this.set({ running: undefined });
    }
  }

  stop = (): void => this.#work?.abort();

  runChecks = async (): Promise<void> => {
    if (this.state.running) return;
    const { source } = this;
    this.set({ tab: 'checks' });
    const results = await this.perform('checks', (engine) => engine.check(source, randomSeed()));
    if (!results) return;
    this.set({ checked: { source, results } });
    const latest = results.findLast(({ run }) => run);
    if (latest) this.showRunOf(latest);
    if (!allPassed(results)) return;
    completeExercise(this.outline.id);
    if (source === this.source) recordPass(this.outline);
  };

  showRunOf({ label, run }: CheckResult): void {
    const source = this.state.checked?.source;
    if (run && source !== undefined)
      this.set({ shown: { origin: `the check “${label}”`, run, source } });
  }

  startFromReference = (): void => {
    startFromReference(this.outline);
    this.goToLine(1);
  };

  goToLine(line: number): void {
    const done = () => this.set({ jump: undefined });
    this.set({ comparing: undefined, jump: { line, done } });
  }

  close(): void {
    this.#client.close();
  }
}
