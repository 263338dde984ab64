import type { SavedSession } from './protocol.ts';

const FORMAT = 'dispatch-lab/workspace';
const VERSION = 1;

export const packSession = (session: SavedSession) => ({
  format: FORMAT,
  version: VERSION,
  session,
});

/** Throws an error that names the cause. */
export function unpackSession(stored: unknown): SavedSession {
  const { format, version, session } = Object(stored);
  if (format !== FORMAT) throw new Error('It is not a Dispatch Lab workspace.');
  if (version !== VERSION)
    throw new Error(`It is version ${version}, and this release reads version ${VERSION}.`);
  if (!session?.seat || !Array.isArray(session.runs)) throw new Error('Its runs are missing.');
  return session;
}
