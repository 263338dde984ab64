import { currentStack } from './errors.ts';
import { call } from './host.ts';

/** Ends the program, which has used something that only the real Node has. */
export function refuse(name: string, owner = '', available: string[] = []): never {
  return call('unavailable', name, owner, available, currentStack()) as never;
}

/** Stands in for a function, a class or an object. Using it in any way is refused. */
export function stub(name: string, owner = '', available: string[] = []): unknown {
  const trap = () => refuse(name, owner, available);
  return new Proxy(function () {}, { apply: trap, construct: trap, get: trap });
}

/** Refuses even to read the members that an object `lacks`, since a stub could pass for a value. */
export function refuseMembers(
  target: object,
  owner: string,
  available: string[],
  lacks: (string | symbol)[],
): void {
  for (const key of lacks) {
    const name = typeof key === 'symbol' ? String(key.description) : key;
    Object.defineProperty(target, key, {
      get: () => refuse(name, owner, available),
      configurable: true,
    });
  }
}

/** Gives an object a stub for each member that it `lacks`. */
export function withStubs<Target extends object>(
  target: Target,
  owner: string,
  available: string[],
  lacks: string[],
): Target {
  for (const name of lacks) {
    const value = stub(name, owner, available);
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
  }
  return target;
}
