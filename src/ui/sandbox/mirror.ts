import type { Setup } from '../../agent/events.ts';
import type { Update } from '../../course/exercise-session.ts';
import { Meter } from '../../models/cost/meter.ts';
import { applyDelta, emptyJournal, type Journal } from '../../runtime/journal.ts';
import { runKey, type RunId } from '../../runtime/protocol.ts';
import { Timeline, type Row } from '../../traces/timeline.ts';
import { applyChanges, sameContent, type Entry, type Snapshot } from '../../workspace/snapshot.ts';

/** One run, in the form that the page displays. */
export interface MirroredRun extends Omit<Update, 'delta'> {
  journal: Journal;
  rows: Row[];
  meter: Meter;
  setup: Setup;
  files: Snapshot;
  /** The files that have changed since the run started, not counting those in .git. */
  changed: string[];
  /** Maps each prediction to the number of rows there were when the run revealed its answer. */
  settledAt: ReadonlyMap<string, number>;
}

/**
 * Builds the views of the run on screen, event by event. It cannot go back, so Back makes a new
 * one.
 */
class RunViews {
  readonly timeline = new Timeline();
  readonly meter = new Meter();
  readonly files = new Map<string, Entry>();
  readonly touched = new Set<string>();
  setup: Setup = { system: '', tools: [], categories: {} };
  events = 0;
  checkpoints = 0;

  catchUp({ events, checkpoints }: Journal): void {
    for (const event of events.slice(this.events)) {
      this.timeline.add(event);
      this.meter.add(event);
      if (event.type === 'setup' && !event.agent) this.setup = event;
    }
    for (const { fileChanges } of checkpoints.slice(this.checkpoints)) {
      applyChanges(this.files, fileChanges);
      if (this.checkpoints++ > 0) for (const path of fileChanges.keys()) this.touched.add(path);
    }
    this.events = events.length;
  }
}

function sameBytes(a: Entry | null | undefined, b: Entry | undefined): boolean {
  if (a?.kind !== 'file' || b?.kind !== 'file') return a?.kind !== 'file' && b?.kind !== 'file';
  return sameContent(a, b);
}

/** The page's copy of each run, so that the worker need send only what has changed. */
export class Mirror {
  readonly #runs = new Map<string, RunId & { journal: Journal; settledAt: Map<string, number> }>();
  #runId?: RunId;
  #views = new RunViews();

  apply({ delta, ...update }: Update): MirroredRun {
    const { runId, predictions, root } = update;
    const run = this.#runs.get(runKey(runId)) ?? {
      ...runId,
      journal: emptyJournal(),
      settledAt: new Map<string, number>(),
    };
    const { journal, settledAt } = run;
    this.#runs.set(runKey(runId), run);
    applyDelta(journal, delta);

    const moved = !this.#runId || runKey(runId) !== runKey(this.#runId);
    const cut =
      delta.keep.events < this.#views.events || delta.keep.checkpoints < this.#views.checkpoints;
    if (moved || cut) this.#views = new RunViews();
    this.#runId = runId;
    this.#views.catchUp(journal);

    const { timeline, meter, setup, files, touched } = this.#views;
    const settled = predictions.filter(({ answer }) => answer !== undefined).map(({ id }) => id);
    for (const id of settledAt.keys()) if (!settled.includes(id)) settledAt.delete(id);
    for (const id of settled)
      settledAt.set(id, Math.min(settledAt.get(id) ?? Infinity, timeline.rows.length));
    const start = journal.checkpoints[0]?.fileChanges;
    const changed = [...touched].filter(
      (path) =>
        path.startsWith(`${root}/`) &&
        !path.includes('/.git/') &&
        !sameBytes(start?.get(path), files.get(path)),
    );
    return {
      ...update,
      journal,
      meter,
      setup,
      files,
      changed,
      settledAt,
      rows: [...timeline.rows],
    };
  }
}
