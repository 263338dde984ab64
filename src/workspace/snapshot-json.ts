import { Buffer } from 'buffer';
import type { Entry, Snapshot } from './snapshot.ts';

export function snapshotToJson(snapshot: Snapshot): string {
  return JSON.stringify([...snapshot], (key, value: unknown) =>
    key === 'bytes' ? Buffer.from(value as Uint8Array).toString('base64') : value,
  );
}

export function snapshotFromJson(json: string): Snapshot {
  const entries: [string, Entry][] = JSON.parse(json, (key, value: unknown) =>
    key === 'bytes' ? new Uint8Array(Buffer.from(value as string, 'base64')) : value,
  );
  return new Map(entries);
}
