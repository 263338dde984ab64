// Generates transcripts by repeating the real session in content/traces, so that they have its mix of
// lines. Each repeat is one turn, with ids and times of its own.
import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';

const SESSION_ID = '18d4938f-feae-4098-801d-e0a541e6ea59';
const AGENT_ID = 'aedaa3d674619bd05';
const SAMPLE = join(import.meta.dirname, '../content/traces/v2.1.358', SESSION_ID);
/** Matches a line's id, a response's, a call's, the subagent's, and the time down to its minute. */
const VARYING = new RegExp(
  String.raw`([\da-f]{8}-[\da-f-]{27}|msg_\w+|toolu_\w+|${AGENT_ID}|\d{4}-\d\d-\d\dT\d\d:\d\d)`,
);

const hexOf = (seed) => createHash('sha1').update(seed).digest('hex');
const uuidOf = (seed) => hexOf(seed).replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');

/** What stands for one of the sample's ids or times in a turn. Ids are as long as the API's. */
function standInFor(original, turn) {
  const seed = `${original} ${turn}`;
  if (original === AGENT_ID) return hexOf(seed).slice(0, 17);
  if (original.includes('_')) return `${original.split('_')[0]}_${hexOf(seed).slice(0, 24)}`;
  if (!original.includes(':')) return uuidOf(seed);
  return new Date(Date.parse(`${original}Z`) + turn * 60_000).toISOString().slice(0, 16);
}

/** Returns a function that gives one of the sample's files as it would be in another turn. */
function templateOf(path) {
  const parts = readFileSync(path, 'utf8').split(VARYING);
  const originals = [...new Set(parts.filter((_, index) => index % 2))];
  return (turn, sessionId) => {
    const standIns = new Map(originals.map((it) => [it, standInFor(it, turn)]));
    standIns.set(SESSION_ID, sessionId);
    return parts.map((part, index) => (index % 2 ? standIns.get(part) : part)).join('');
  };
}

const mainLines = templateOf(`${SAMPLE}.jsonl`);
const subagentLines = templateOf(`${SAMPLE}/subagents/agent-${AGENT_ID}.jsonl`);
const subagentMeta = templateOf(`${SAMPLE}/subagents/agent-${AGENT_ID}.meta.json`);

/** What the main agent does in one turn. Its subagent makes one request, and no call. */
const PER_TURN = { calls: 7, requests: 7, bytes: mainLines(0, SESSION_ID).length };

function writeTurns(path, sessionId, from, to) {
  const file = openSync(path, 'w');
  for (let turn = from; turn < to; turn++) writeSync(file, mainLines(turn, sessionId));
  closeSync(file);
}

function writeSubagent(folder, sessionId, turn) {
  const path = join(folder, sessionId, 'subagents');
  const name = join(path, `agent-${standInFor(AGENT_ID, turn)}`);
  mkdirSync(path, { recursive: true });
  writeFileSync(`${name}.jsonl`, subagentLines(turn, sessionId));
  writeFileSync(`${name}.meta.json`, subagentMeta(turn, sessionId));
}

/** Writes one session. Returns how many calls and requests it holds. */
export function writeSession(path, megabytes) {
  const turns = Math.ceil((megabytes * 1e6) / PER_TURN.bytes);
  writeTurns(path, SESSION_ID, 0, turns);
  return { calls: turns * PER_TURN.calls, requests: turns * PER_TURN.requests };
}

/** How many turns the sessions have, in rotation. Most are short, and most bytes are in long ones. */
const LENGTHS = [2, 40, 1, 8, 150, 4, 20, 1, 12, 800, 3, 60, 6, 2, 25, 1, 90, 5, 15];
const SESSIONS_PER_RESUME = 10;
const TURNS_PER_SUBAGENT = 20;
const PROJECTS = 8;

/**
 * Writes a folder like ~/.claude/projects. A resumed session starts with a copy of the one before it.
 * Returns how many calls and requests it holds, without the copies.
 */
export function writeFolder(root, megabytes) {
  let [turns, lastStart, subagents, bytes] = [0, 0, 0, 0];
  for (let session = 1; bytes < megabytes * 1e6; session++) {
    const folder = join(root, `project-${session % PROJECTS}`);
    const sessionId = uuidOf(`session ${session}`);
    const start = session % SESSIONS_PER_RESUME === 0 ? lastStart : turns;
    const end = turns + LENGTHS[session % LENGTHS.length];
    mkdirSync(folder, { recursive: true });
    writeTurns(join(folder, `${sessionId}.jsonl`), sessionId, start, end);
    for (let turn = turns; turn < end; turn += TURNS_PER_SUBAGENT, subagents++)
      writeSubagent(folder, sessionId, turn);
    bytes += (end - start) * PER_TURN.bytes;
    [lastStart, turns] = [turns, end];
  }
  return { calls: turns * PER_TURN.calls, requests: turns * PER_TURN.requests + subagents };
}
