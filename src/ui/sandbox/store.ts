// This store holds the state of one sandbox on the page. It sends the learner's actions to the
// engine's worker one at a time, and applies the updates that come back. The sandbox's components
// only read from it and call its methods.
import type { Update } from '../../course/exercise-session.ts';
import type { Tab } from '../../course/exercise/exercise.ts';
import type { Outline } from '../../course/exercise/outline.ts';
import type { Draft } from '../../models/anthropic/options.ts';
import type { Action, SavedSession } from '../../runtime/protocol.ts';
import { messageOf } from '../../text/error-message.ts';
import { spend } from '../live/account.ts';
import { Observable } from '../observable.ts';
import { completeExercise } from '../progress/store.ts';
import { warmUpPython } from '../python/host.ts';
import { EngineClient } from './engine/client.ts';
import { Mirror, type MirroredRun } from './mirror.ts';

const PLAY_PAUSE_MS = 650;
const TYPING_PAUSE_MS = 350;

export interface SandboxState extends MirroredRun {
  /**
   * Set once the learner has hovered, focused or touched the sandbox. Large downloads wait for it.
   */
  activated: boolean;
  /** Set once the engine has answered. Before that, most files have a name but no content. */
  ready: boolean;
  busy: boolean;
  playing: boolean;
  tab: Tab;
  /** The call that the learner chose. Otherwise the latest one is shown. */
  selected?: string;
  /** Text that the learner has typed, and that has not reached the engine yet, by path. */
  unsentEdits: Readonly<Record<string, string>>;
  draft?: Draft;
  problem?: string;
}

export class SandboxStore extends Observable<SandboxState> {
  readonly outline: Outline;
  /** This is called with the session to save, after each action that the engine performs. */
  onChange?: (saved: SavedSession) => void;
  readonly #mirror: Mirror;
  #engine?: EngineClient;
  #restored?: SavedSession;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #typingTimer?: ReturnType<typeof setTimeout>;
  #playTimer?: ReturnType<typeof setTimeout>;

  constructor(outline: Outline, first: Update) {
    const mirror = new Mirror();
    const tab = outline.tabs[0] ?? 'decision';
    super({
      ...mirror.apply(first),
      activated: false,
      ready: false,
      busy: false,
      playing: false,
      tab,
      unsentEdits: {},
    });
    this.outline = outline;
    this.#mirror = mirror;
  }

  /** Starts to load the engine. Hover, focus and touch all call this. */
  activate = (): void => {
    if (this.state.activated) return;
    this.set({ activated: true });
    if (this.outline.python) warmUpPython();
    void this.#enqueue(() => this.#connect());
  };

  /** Restores the session that `find` returns. Actions wait until it has finished. */
  restore(find: () => Promise<SavedSession | undefined>): Promise<void> {
    return this.#enqueue(async () => {
      this.#restored = await find();
      if (this.#restored) await this.#connect();
    });
  }

  /**
   * Sends one of the learner's actions. This stops Play, unless the action answers a prompt, a
   * question or a prediction.
   */
  act = (action: Action): Promise<void> => {
    const resumesPlay = this.state.playing && ['answer', 'replies', 'guess'].includes(action.type);
    if (!resumesPlay) this.pause();
    return this.#send(action);
  };

  edit(path: string, text: string): void {
    this.set({ unsentEdits: { ...this.state.unsentEdits, [path]: text } });
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(
      () => void this.#enqueue(() => this.#flushEdits()),
      TYPING_PAUSE_MS,
    );
  }

  play(): void {
    this.set({ playing: true });
    void this.#send({ type: 'step' });
  }

  pause(): void {
    clearTimeout(this.#playTimer);
    this.set({ playing: false });
  }

  /** Aborts the action that is running or, if there is none, interrupts the agent's turn. */
  stop(): void {
    this.pause();
    if (this.state.busy) this.#engine?.stop();
    else void this.#send({ type: 'interrupt' });
  }

  select = (id: string): void =>
    this.set({ selected: id === this.state.selected ? undefined : id });

  gitStatus(): Promise<Record<string, string>> {
    const status = this.#queue.then(() => this.#engine?.call((engine) => engine.gitStatus()));
    this.#queue = status.catch(() => undefined);
    return status.then(
      (found) => found ?? {},
      () => ({}),
    );
  }

  close(): void {
    this.pause();
    this.#engine?.kill('The sandbox was closed.');
  }

  #send(action: Action): Promise<void> {
    this.activate();
    return this.#enqueue(async () => {
      await this.#flushEdits();
      await this.#perform(action);
      this.set({ problem: undefined, selected: undefined });
      this.#continuePlay();
    });
  }

  #enqueue(work: () => Promise<unknown>): Promise<void> {
    this.#queued++;
    this.set({ busy: true });
    const done = this.#queue
      .then(work)
      .catch((error: unknown) => this.set({ problem: messageOf(error), playing: false }))
      .then(() => this.set({ busy: --this.#queued > 0, draft: undefined }));
    return (this.#queue = done);
  }

  /** Returns the engine, starting it if needed. A new worker is given the runs from the mirror. */
  async #connect(): Promise<EngineClient> {
    if (this.#engine && !this.#engine.dead) return this.#engine;
    const saved = this.state.ready ? this.#mirror.saved : this.#restored;
    const engine = new EngineClient();
    try {
      const listener = { onDraft: (draft?: Draft) => this.set({ draft }), onSpend: spend };
      const update = await engine.open(this.outline.id, listener, saved);
      if (saved && !this.state.ready) this.#mirror.restore(saved);
      this.#show(update);
    } catch (error) {
      engine.kill(messageOf(error));
      throw error;
    }
    return (this.#engine = engine);
  }

  async #perform(action: Action): Promise<void> {
    const engine = await this.#connect();
    this.#show(await engine.call((remote) => remote.act(action)));
    const { saved } = this.#mirror;
    if (saved) this.onChange?.(saved);
  }

  async #flushEdits(): Promise<void> {
    for (const [path, text] of Object.entries(this.state.unsentEdits)) {
      try {
        await this.#perform({ type: 'edit', path, text });
      } finally {
        const { [path]: latest, ...others } = this.state.unsentEdits;
        if (latest === text) this.set({ unsentEdits: others });
      }
    }
  }

  #show(update: Update): void {
    this.set({ ...this.#mirror.apply(update), ready: true });
    const { goals } = update;
    if (goals.length > 0 && goals.every(({ grade }) => grade?.met))
      completeExercise(this.outline.id);
  }

  /** Play waits at a prompt or a prediction, and goes on once it is answered. */
  #continuePlay(): void {
    const { playing, waiting, predictions } = this.state;
    clearTimeout(this.#playTimer);
    if (waiting.for === 'prompt') return this.pause();
    const undecided = predictions.some(
      ({ guess, answer }) => guess === undefined && answer === undefined,
    );
    if (!playing || waiting.for !== 'step' || undecided) return;
    this.#playTimer = setTimeout(() => void this.#send({ type: 'step' }), PLAY_PAUSE_MS);
  }
}
