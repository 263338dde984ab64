// A static host at the far end of a slow link. The browser's own throttling is set for each page,
// so it is not used: here a page and its workers must share one link, as they do on a phone.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET = 2000;

const TYPES = {
  html: 'text/html; charset=utf-8',
  css: 'text/css',
  js: 'text/javascript',
  json: 'application/json',
  svg: 'image/svg+xml',
  wasm: 'application/wasm',
};

export function slowHost(folder) {
  const compressed = new Map();
  let linkFreeAt = 0;

  /** Responses take turns, a packet at a time. */
  async function send(response, body) {
    linkFreeAt = Math.max(linkFreeAt, performance.now());
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      linkFreeAt += packet.length / BYTES_PER_MS;
      await sleep(Math.max(0, linkFreeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  }

  return async (request, response) => {
    const latency = sleep(ROUND_TRIP_MS);
    const { pathname } = new URL(request.url, 'http://host');
    const file = folder + pathname.replace(/\/$/, '/index.html');
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!compressed.has(file)) compressed.set(file, gzipSync(readFileSync(file)));
    await latency;
    response.writeHead(200, {
      'Content-Type': TYPES[file.split('.').at(-1)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'max-age=600',
    });
    await send(response, compressed.get(file));
  };
}
