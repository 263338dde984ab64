// A small piece of work that is kept in localStorage, such as settings or a half-filled form. It is
// written at once, so even a reload in mid-keystroke finds it. It makes the same promises as a
// sandbox's history: what is replaced is kept, and so is another tab's change that was not seen.
import {
  EARLIER_SUFFIX,
  earlierValue,
  parseEarlier,
  serialiseEarlier,
  type EarlierValue,
} from '../../storage/earlier-values.ts';
import {
  CONFLICT_NOTICE,
  NOTHING_SAVED,
  type Replacement,
  type SaveState,
} from '../../storage/earlier-work.ts';
import { describeFailure } from '../../storage/failure.ts';
import { messageOf } from '../../text/error-message.ts';
import { Observable } from '../observable.ts';
import { askForPersistence, warnBeforeLeaving } from './browser.ts';

export interface ValueFormat<Value> {
  key: string;
  /** The value until something is stored. */
  initial: Value;
  /** Throws an error that names the cause. */
  parse(text: string): Value;
  serialise(value: Value): string;
  /** A few words that tell this value from others in the list of earlier work. */
  summarise?(value: Value): string;
}

export class StoredValue<Value extends object> extends Observable<{
  value: Value;
  save: SaveState<EarlierValue>;
}> {
  readonly #format: ValueFormat<Value>;
  /** What was in storage when this tab last read or wrote it. */
  #seen: { text: string | null; value: Value };
  #storedEarlier: EarlierValue[] = [];
  /** The fields that have changed here and are not in storage. Undefined removes a field. */
  #unsaved?: Partial<Value>;
  #unsavedEarlier: EarlierValue[] = [];
  #undo?: EarlierValue;
  #notice?: string;

  constructor(format: ValueFormat<Value>) {
    super({ value: format.initial, save: NOTHING_SAVED });
    this.#format = format;
    this.#seen = { text: null, value: format.initial };
    if (typeof window === 'undefined') return;
    addEventListener(
      'storage',
      ({ key }) => (key ?? format.key).startsWith(format.key) && this.sync(),
    );
    // A page that the Back button revives has missed the storage events in between.
    addEventListener('pageshow', this.sync);
    warnBeforeLeaving(() => this.#unsaved !== undefined);
    this.sync();
  }

  get value(): Value {
    return this.state.value;
  }

  /** Writes only these fields, so that what another tab did to the others stands. */
  change(fields: Partial<Value>): void {
    this.#undo = this.#notice = undefined;
    this.#write(fields);
  }

  /** Like `change`, for a change that replaces work. It keeps the old value, and offers to undo. */
  replace(fields: Partial<Value>, replacedBy: Replacement): void {
    const before = this.#asEarlier(this.value, replacedBy);
    if (before.text === this.#format.serialise({ ...this.value, ...fields })) return;
    this.#unsavedEarlier.unshift(before);
    this.#undo = before;
    this.#write(fields);
  }

  undo = (): void => {
    if (!this.#undo) return;
    this.#putBack(this.#undo);
    // Putting a value back offers an undo of its own, which this withdraws.
    this.change({});
  };

  restore = (id: string): void => {
    const earlier = this.state.save.earlier.find((earlier) => earlier.id === id);
    if (earlier) this.#putBack(earlier);
  };

  delete = (id: string): void => {
    this.#unsavedEarlier = this.#unsavedEarlier.filter((earlier) => earlier.id !== id);
    this.#readAndSave(() => this.#writeEarlier(this.#readEarlier().filter((it) => it.id !== id)));
  };

  /** Takes in what other tabs have stored, and saves whatever is not saved. */
  sync = (): void => this.#readAndSave();

  #putBack({ text }: EarlierValue): void {
    const removed = Object.fromEntries(Object.keys(this.value).map((name) => [name, undefined]));
    this.replace({ ...removed, ...this.#format.parse(text) }, 'restore');
  }

  #write(fields: Partial<Value>): void {
    this.#unsaved = { ...this.#unsaved, ...fields };
    this.sync();
    askForPersistence();
  }

  /** Does `first`, then reads and writes storage, and then tells the page how that went. */
  #readAndSave(first?: () => void): void {
    let problem: string | undefined;
    try {
      first?.();
      this.#read();
      if (this.#unsaved) this.#save();
    } catch (error) {
      problem = describeFailure(error);
    }
    const value = this.#merged();
    const text = this.#unsaved ? this.#format.serialise(value) : this.#seen.text;
    const earlier = [...this.#unsavedEarlier, ...this.#storedEarlier].filter(
      (it) => it.text !== text,
    );
    const saved = !problem && this.#seen.text !== null;
    this.set({
      value,
      save: { saved, problem, earlier, notice: this.#notice, undo: this.#undo?.replacedBy },
    });
  }

  #merged(): Value {
    if (!this.#unsaved) return this.#seen.value;
    const fields = Object.entries({ ...this.#seen.value, ...this.#unsaved });
    return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Value;
  }

  /** Throws if what is stored cannot be read, which also keeps it from being written over. */
  #read(): void {
    this.#storedEarlier = this.#readEarlier();
    const text = localStorage.getItem(this.#format.key);
    if (text === this.#seen.text) return;
    const value = text === null ? this.#format.initial : this.#parse(text);

    const changedInBoth = (Object.keys(this.#unsaved ?? {}) as (keyof Value)[]).some(
      (name) => JSON.stringify(value[name]) !== JSON.stringify(this.#seen.value[name]),
    );
    if (changedInBoth) {
      this.#unsavedEarlier.unshift(this.#asEarlier(value, 'other-tab'));
      this.#notice = CONFLICT_NOTICE;
    }
    this.#seen = { text, value };
    this.#undo = undefined;
  }

  /** The earlier work goes first. If there is no room for it, the stored value is not replaced. */
  #save(): void {
    if (this.#unsavedEarlier.length > 0) {
      this.#writeEarlier([...this.#unsavedEarlier, ...this.#storedEarlier]);
      this.#unsavedEarlier = [];
    }
    const value = this.#merged();
    const text = this.#format.serialise(value);
    localStorage.setItem(this.#format.key, text);
    this.#seen = { text, value };
    this.#unsaved = undefined;
  }

  #parse(text: string): Value {
    try {
      return this.#format.parse(text);
    } catch (cause) {
      throw new Error(
        `What is stored cannot be read, and is being left as it is. ${messageOf(cause)}`,
        { cause },
      );
    }
  }

  #asEarlier(value: Value, replacedBy: Replacement): EarlierValue {
    const { serialise, summarise } = this.#format;
    return earlierValue(serialise(value), replacedBy, summarise?.(value) ?? '');
  }

  #readEarlier(): EarlierValue[] {
    return parseEarlier(localStorage.getItem(this.#format.key + EARLIER_SUFFIX));
  }

  #writeEarlier(values: EarlierValue[]): void {
    localStorage.setItem(this.#format.key + EARLIER_SUFFIX, serialiseEarlier(values));
    this.#storedEarlier = this.#readEarlier();
  }
}
