// A subagent can have a file of its own, with a .meta.json file beside it. This module tells those by
// their names, and finds the session that each belongs to.

const SUBAGENT_FILE = /(?:^|[/\\])agent-([^/\\]+?)(\.meta)?\.jsonl?$/i;

export const isSubagentFile = (name: string) => SUBAGENT_FILE.test(name);

/** The id of the subagent that a .meta.json file describes, or undefined for any other file. */
export function agentDescribedBy(name: string): string | undefined {
  const [, agentId, meta] = SUBAGENT_FILE.exec(name) ?? [];
  return meta && agentId;
}

/** Subagents' files are read last, because each is added to its session. */
export const inReadingOrder = <File extends { name: string }>(files: File[]) => [
  ...files.filter(({ name }) => !isSubagentFile(name)),
  ...files.filter(({ name }) => isSubagentFile(name)),
];

/** The sessions that have been read so far, by the session ids on their lines. */
export class SessionIndex<Session extends { name: string }> {
  readonly #order = new Map<Session, number>();
  readonly #holders = new Map<string, Session[]>();

  get sessions(): Session[] {
    return [...this.#order.keys()];
  }

  /** A session is added again for each of its files. */
  add(session: Session, ids: Iterable<string>): void {
    const order = this.#order;
    if (!order.has(session)) order.set(session, order.size);
    for (const id of ids) {
      const holders = this.#holders.get(id) ?? [];
      if (!holders.includes(session)) this.#holders.set(id, [...holders, session]);
    }
  }

  /**
   * The session that a file belongs to, if it is a subagent's. A resumed session can hold the id of
   * the one that it copied, so a session that is named after the id is preferred, and then the first.
   */
  parentOf(name: string, sessionId: string): Session | undefined {
    if (!isSubagentFile(name)) return undefined;
    const rank = (session: Session) => this.#order.get(session) ?? 0;
    const holders = (this.#holders.get(sessionId) ?? []).toSorted((a, b) => rank(a) - rank(b));
    return holders.find((session) => session.name.includes(sessionId)) ?? holders[0];
  }
}
