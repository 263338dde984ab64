import { currentStack } from './errors.ts';
import { call } from './host.ts';

/** Stands in for something that only the real Node has. Using it in any way ends the program. */
export function stub(name: string, owner = '', available: string[] = []): unknown {
  const refuse = (): never => call('unavailable', name, owner, available, currentStack()) as never;
  return new Proxy(function () {}, { apply: refuse, construct: refuse, get: refuse });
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
