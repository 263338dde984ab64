import { useSyncExternalStore } from 'react';

/** State that lives outside React. Each change replaces the whole value. */
export class Observable<State extends object> {
  readonly initial: State;
  #state: State;
  readonly #listeners = new Set<() => void>();

  constructor(initial: State) {
    this.initial = this.#state = initial;
  }

  get state(): State {
    return this.#state;
  }

  set(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };
}

export function useObserved<State extends object>(source: Observable<State>): State {
  return useSyncExternalStore(
    source.subscribe,
    () => source.state,
    () => source.initial,
  );
}

const never = () => () => undefined;

/** Returns false until React has taken over the built HTML. Before then, buttons do nothing. */
export const useHydrated = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
