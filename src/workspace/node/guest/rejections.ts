// Finds the promises that reject with nothing to handle them. `../instrument.ts` says why.
const NativePromise = Promise;
const { then } = NativePromise.prototype;

const handled = new WeakSet<Promise<unknown>>();
const rejected = new Map<Promise<unknown>, unknown>();

export function watch<Value>(fresh: Promise<Value>): Promise<Value> {
  then.call(fresh, undefined, (reason) => rejected.set(fresh, reason));
  handled.delete(fresh);
  return fresh;
}

/** Gives out each promise that has rejected unhandled since the last call, with its reason. */
export function takeUnhandled(): [Promise<unknown>, unknown][] {
  const unhandled = [...rejected].filter(([promise]) => !handled.has(promise));
  rejected.clear();
  return unhandled;
}

// An `await` does not call `then`. All that can be seen of it is that it reads `constructor`.
Object.defineProperty(NativePromise.prototype, 'constructor', {
  get(this: Promise<unknown>) {
    handled.add(this);
    return NativePromise;
  },
});

Object.assign(NativePromise.prototype, {
  then(this: Promise<unknown>, ...handlers: Parameters<typeof then>) {
    handled.add(this);
    return watch(then.apply(this, handlers));
  },
});

// The native `resolve` would not know a native promise as one of `WatchedPromise`'s own.
Object.assign(NativePromise, {
  resolve(this: PromiseConstructor, value: unknown) {
    return value instanceof this ? value : new this((resolve) => resolve(value));
  },
});

const WatchedPromise: PromiseConstructor = new Proxy(NativePromise, {
  construct(target, args, kind) {
    const promise = Reflect.construct(target, args, kind);
    // To watch a subclass's promise is to make another, so that would never end.
    return kind === WatchedPromise ? watch(promise) : promise;
  },
});

globalThis.Promise = WatchedPromise;
