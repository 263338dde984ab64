import { messageOf } from '../../text/error-message.ts';
import type { Clock } from '../clock.ts';
import type { Outcome } from './protocol.ts';

/** No timer can be set for longer than this, so whatever outlasts it will never end. */
const LONGEST_WAIT_MS = 2 ** 31;

export interface Task {
  /** Whether it runs on the clock, which then knows when it sleeps. Other work holds time still. */
  onClock: boolean;
  /** Whether it still has an outcome after it has been cancelled. */
  outlivesCancel?: boolean;
  run(signal: AbortSignal): Promise<unknown>;
}

export interface TaskEvent {
  id: number;
  outcome: Outcome<unknown>;
}

interface Pending {
  task: Task;
  controller: AbortController;
  referenced: boolean;
  done: Promise<void>;
}

/** Runs a program's tasks, and hands out their outcomes one at a time. */
export class EventLoop {
  readonly #clock: Clock;
  /** A task stays here until its outcome has been handed out. */
  readonly #pending = new Map<number, Pending>();
  readonly #ready: TaskEvent[] = [];
  #wake: () => void = () => undefined;
  #nextId = 1;

  constructor(clock: Clock, ended: AbortSignal) {
    this.#clock = clock;
    ended.addEventListener('abort', () => {
      for (const id of this.#pending.keys()) this.cancel(id);
      this.#wake();
    });
  }

  /** Whether there is a task that the program should wait for. */
  get isAlive(): boolean {
    for (const { referenced } of this.#pending.values()) if (referenced) return true;
    return false;
  }

  start(task: Task): number {
    const id = this.#nextId++;
    const controller = new AbortController();
    const done = outcomeOf(task, controller.signal).then((outcome) => {
      this.#ready.push({ id, outcome });
      this.#wake();
    });
    this.#pending.set(id, { task, controller, referenced: true, done });
    return id;
  }

  cancel(id: number): void {
    const pending = this.#pending.get(id);
    if (!pending?.task.outlivesCancel) this.#pending.delete(id);
    pending?.controller.abort();
  }

  ref(id: number, referenced: boolean): void {
    const pending = this.#pending.get(id);
    if (pending) pending.referenced = referenced;
  }

  /** Returns the outcome of a task that has ended, if there is one. */
  take(): TaskEvent | undefined {
    for (let event; (event = this.#ready.shift());) {
      if (this.#pending.delete(event.id)) return event;
    }
    return undefined;
  }

  /** Waits until a task or the program ends. Returns false if neither ever will. */
  async wait(): Promise<boolean> {
    const woken = new Promise<boolean>((resolve) => (this.#wake = () => resolve(true)));
    const mayPassTime = [...this.#pending.values()].every(({ task }) => task.onClock);
    return mayPassTime ? this.#clock.waitFor(woken, LONGEST_WAIT_MS) : woken;
  }

  /** Waits for the tasks that take a moment to stop, once the program has ended. */
  async drain(): Promise<void> {
    const slow = [...this.#pending.values()].filter(({ task }) => task.outlivesCancel);
    await Promise.all(slow.map(({ done }) => done));
  }
}

async function outcomeOf(task: Task, signal: AbortSignal): Promise<Outcome<unknown>> {
  try {
    return { value: await task.run(signal) };
  } catch (error) {
    return { error: { message: messageOf(error) } };
  }
}
