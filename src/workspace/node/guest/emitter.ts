type Listener = (...args: never[]) => unknown;

/** The part of Node's EventEmitter that programs use on processes, streams and readline. */
export class EventEmitter {
  readonly #listeners = new Map<string, { listener: Listener; once: boolean }[]>();

  on(event: string, listener: Listener): this {
    return this.#add(event, listener, false);
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    return this.#add(event, listener, true);
  }

  off(event: string, listener: Listener): this {
    const kept = this.#of(event).filter((entry) => entry.listener !== listener);
    this.#listeners.set(event, kept);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    if (event === undefined) this.#listeners.clear();
    else this.#listeners.delete(event);
    return this;
  }

  listenerCount(event: string): number {
    return this.#of(event).length;
  }

  emit(event: string, ...args: unknown[]): boolean {
    const entries = this.#of(event);
    if (event === 'error' && entries.length === 0) throw args[0];
    for (const { listener, once } of entries) {
      if (once) this.off(event, listener);
      Reflect.apply(listener, this, args);
    }
    return entries.length > 0;
  }

  #of(event: string) {
    return this.#listeners.get(event) ?? [];
  }

  #add(event: string, listener: Listener, once: boolean): this {
    this.#listeners.set(event, [...this.#of(event), { listener, once }]);
    return this;
  }
}
