import type { Exit } from '../exit.ts';
import type { Workspace } from '../workspace.ts';
import type { HttpRequest } from './host.ts';
import type { HttpResponse } from './reply.ts';

/** Something that listens on one of a workspace's ports. */
export interface Listener {
  /**
   * Answers a request. The result is "refused" if it is not running, or "dropped" if it died
   * meanwhile.
   */
  answer(
    request: Omit<HttpRequest, 'clientPort'>,
    signal: AbortSignal,
  ): Promise<HttpResponse | 'refused' | 'dropped'>;
  end(exit: Exit): void;
}

const PORTS = new WeakMap<Workspace, Map<number, Listener>>();

/** Each workspace is its own machine, so a new one starts with every port free. */
export function portsOf(workspace: Workspace): Map<number, Listener> {
  const ports = PORTS.get(workspace) ?? new Map<number, Listener>();
  PORTS.set(workspace, ports);
  return ports;
}

export function endServers(workspace: Workspace, exit: Exit): void {
  for (const listener of portsOf(workspace).values()) listener.end(exit);
}
