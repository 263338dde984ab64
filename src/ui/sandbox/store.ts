// This store holds the state of one sandbox on the page. It sends the learner's actions to the
// engine's worker one at a time, and applies the updates that come back. The sandbox's components
// only read from it and call its methods.
import type { Remote } from 'comlink';
import type { DurableAction, DurableUpdate } from '../../course/durable-session.ts';
import type { Update } from '../../course/exercise-session.ts';
import type { Outline } from '../../course/exercise/outline.ts';
import type { Draft } from '../../models/anthropic/options.ts';
import type { Drafts } from '../../storage/drafts.ts';
import { NOTHING_SAVED } from '../../storage/earlier-work.ts';
import type { ExerciseLink } from '../../storage/link/schema.ts';
import { messageOf } from '../../text/error-message.ts';
import { spend } from '../live/account.ts';
import { LoadFailure } from '../load-failure.ts';
import { Observable } from '../observable.ts';
import { completeExercise } from '../progress/store.ts';
import { warmUpPython } from '../python/host.ts';
import { askForPersistence } from '../saving/browser.ts';
import { openDrafts, type StoredDrafts } from '../saving/drafts.ts';
import { tellOtherTabs } from '../saving/other-tabs.ts';
import { deleteIfUnchanged, draftName, editDraft, refillForms, unsentEdits } from './drafts.ts';
import { EngineClient } from './engine/client.ts';
import type { Engine } from './engine/worker.ts';
import { Mirror, type MirroredRun } from './mirror.ts';
import { writeView, type View } from './view.ts';

const PLAY_PAUSE_MS = 650;
const TYPING_PAUSE_MS = 350;

export interface SandboxState extends MirroredRun, Pick<DurableUpdate, 'save' | 'unsaved'> {
  /**
   * Set once the learner has hovered, focused or touched the sandbox. Large downloads wait for it.
   */
  activated: boolean;
  /** Set once the engine has answered. Before that, most files have a name but no content. */
  ready: boolean;
  /** Set while the start of the exercise is on screen, and stored work is about to replace it. */
  restoring?: boolean;
  busy: boolean;
  playing: boolean;
  view: View;
  /** The call that the learner chose. Otherwise the latest one is shown. */
  selected?: string;
  /** What a live model has streamed of its response so far. */
  streamed?: Draft;
  /** Something to know about the last action. It shows until the next one. */
  note?: string;
  problem?: string;
  /** Set if the problem is that some code did not download. */
  retry?: () => void;
}

/** What makes a sandbox a link's copy of its exercise. */
interface Copy {
  name: string;
  link: ExerciseLink;
  drafts: Drafts;
}

type Perform = (action: DurableAction) => Promise<void>;

export class SandboxStore extends Observable<SandboxState> {
  readonly outline: Outline;
  /** What its work is stored under. That is the exercise's id, unless it is a link's copy. */
  readonly name: string;
  readonly link?: ExerciseLink;
  readonly drafts: StoredDrafts;
  readonly #mirror: Mirror;
  #engine?: EngineClient;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #task?: AbortController;
  #typingTimer?: ReturnType<typeof setTimeout>;
  #playTimer?: ReturnType<typeof setTimeout>;

  constructor(outline: Outline, first: Update, copy?: Copy) {
    const mirror = new Mirror();
    super({
      ...mirror.apply(first),
      save: NOTHING_SAVED,
      activated: false,
      ready: false,
      busy: false,
      playing: false,
      view: {},
    });
    this.outline = outline;
    this.name = copy?.name ?? outline.id;
    this.link = copy?.link;
    this.drafts = openDrafts(this.name, undefined, copy?.drafts);
    this.#mirror = mirror;
  }

  /** Starts the engine unasked, so with no busy state and no error. The first action retries. */
  loadAhead(): void {
    this.#queue = this.#queue.then(() => this.#connect()).catch(() => undefined);
  }

  /** Starts to load all that the sandbox needs. Hover, focus and touch all call this. */
  activate = (): void => {
    if (this.state.activated) return;
    this.set({ activated: true });
    if (this.outline.python) warmUpPython();
    void this.#enqueue(() => this.#connect());
  };

  /** Shows what is stored, which another tab may have changed. */
  sync = (): void => void this.#enqueue(() => this.#perform({ type: 'sync' }));

  /** Shows what is stored, and saves all that is not, including text that was left in the editor. */
  syncAndFlush(): Promise<void> {
    this.drafts.sync();
    return this.#enqueue(async () => {
      await this.#perform({ type: 'sync' });
      await this.#flushEdits();
    });
  }

  /**
   * Sends one of the learner's actions. This stops Play, unless the action answers a prompt, a
   * question or a prediction. If it comes from a form, that form's `draft` is deleted afterwards.
   */
  act = (action: DurableAction, draft?: string): Promise<void> => {
    const resumesPlay = this.state.playing && ['answer', 'replies', 'guess'].includes(action.type);
    if (!resumesPlay) this.pause();
    const name = draft && draftName(this.state.runId, draft);
    const sent = name && this.drafts.value[name];
    return this.#forLearner(async (perform) => {
      await perform(action);
      if (name) deleteIfUnchanged(this.drafts, name, sent);
    });
  };

  /** Does `work` in its turn, with the engine up to date. Stop aborts its signal. */
  runTask(work: (perform: Perform, signal: AbortSignal) => Promise<void>): Promise<void> {
    this.pause();
    return this.#forLearner((perform) => {
      this.#task = new AbortController();
      return work(perform, this.#task.signal);
    });
  }

  /** Asks the engine something, once it has all that was typed. A failure shows as the problem. */
  async ask<Answer>(question: (engine: Remote<Engine>) => Promise<Answer>) {
    let answer: Answer | undefined;
    await this.runTask(async () => void (answer = await (await this.#connect()).call(question)));
    return answer;
  }

  edit(path: string, text: string): void {
    this.drafts.change({ [draftName(this.state.runId, editDraft(path))]: text });
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(
      () => void this.#enqueue(() => this.#flushEdits()),
      TYPING_PAUSE_MS,
    );
  }

  setView(change: View): void {
    this.set({ view: { ...this.state.view, ...change } });
    writeView(this.name, this.state.view);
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
    this.#task?.abort(new Error('You stopped it.'));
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

  #send(action: DurableAction): Promise<void> {
    return this.#forLearner((perform) => perform(action));
  }

  #forLearner(work: (perform: Perform) => Promise<void>): Promise<void> {
    this.activate();
    return this.#enqueue(async () => {
      this.set({ problem: undefined, note: undefined });
      await this.#connect();
      await this.#flushEdits();
      await work((action) => this.#perform(action));
      this.set({ selected: undefined });
      this.#continuePlay();
    });
  }

  #enqueue(work: () => Promise<unknown>): Promise<void> {
    const retry = () => {
      this.set({ problem: undefined });
      void this.#enqueue(work);
    };
    const report = (error: unknown) =>
      this.set({
        problem: messageOf(error),
        retry: error instanceof LoadFailure ? retry : undefined,
        note: undefined,
        playing: false,
      });
    this.#queued++;
    this.set({ busy: true });
    const done = this.#queue
      .then(work)
      .catch(report)
      .then(() => this.set({ busy: --this.#queued > 0, streamed: undefined }));
    return (this.#queue = done);
  }

  /** Returns the engine, starting it if needed. It reads the stored work by itself. */
  async #connect(): Promise<EngineClient> {
    if (this.#engine && !this.#engine.dead) return this.#engine;
    const { view, unsaved } = this.state;
    const memory = { current: view.run, unsaved, link: this.link };
    const listener = { onDraft: (streamed?: Draft) => this.set({ streamed }), onSpend: spend };
    const engine = new EngineClient();
    this.#show(await engine.open(this.name, listener, memory));
    return (this.#engine = engine);
  }

  async #perform(action: DurableAction): Promise<void> {
    const engine = await this.#connect();
    const hadUnsaved = this.state.unsaved !== undefined;
    const eventsBefore = action.type === 'back' ? [...this.state.journal.events] : undefined;
    this.#show(await engine.call((remote) => remote.act(action)));
    // A link's copy starts over with the link's script in its message box.
    if (action.type === 'reset' && this.link?.variant === this.state.runId.variant)
      this.drafts.replace(this.drafts.initial.value, 'reset');
    if (eventsBefore) refillForms(this.drafts, this.state, eventsBefore);
    // A sync that only read must not be announced, or two tabs would wake each other for ever.
    if (action.type === 'sync' && (!hadUnsaved || this.state.save.problem)) return;
    tellOtherTabs(this.name);
    askForPersistence();
  }

  async #flushEdits(): Promise<void> {
    const { runId } = this.state;
    for (const [path, text] of unsentEdits(this.drafts.value, runId)) {
      const engine = await this.#connect();
      try {
        await this.#perform({ type: 'edit', path, text });
      } finally {
        // An edit that the engine refuses must go too, or it would block every later action.
        if (!engine.dead) deleteIfUnchanged(this.drafts, draftName(runId, editDraft(path)), text);
      }
    }
  }

  #show(update: DurableUpdate): void {
    const { goals, runId, save, unsaved } = update;
    this.set({ ...this.#mirror.apply(update), save, unsaved, ready: true });
    this.setView({ run: runId });
    if (!this.link && goals.length > 0 && goals.every(({ grade }) => grade?.met))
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
