import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const HOST = '127.0.0.1';
const USUAL_PORT = 4321;

/** By its extension alone, a TypeScript file would be served as a video stream. */
function markTypeScript(response: ServerResponse, path: string): void {
  if (path.endsWith('.ts')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
}

/** Serves the built course on loopback, and prints its address. */
export async function serve(args: string[], site: string): Promise<void> {
  const { port: chosen = process.env.PORT } = parseArgs({
    args,
    options: { port: { type: 'string' } },
  }).values;
  if (!existsSync(`${site}/index.html`))
    throw new Error('The course is not built. Run `npm run build`.');

  const server = createServer(sirv(site, { etag: true, dev: true, setHeaders: markTypeScript }));
  const listen = async (port: number) => once(server.listen(port, HOST), 'listening');
  await (chosen ? listen(Number(chosen)) : listen(USUAL_PORT).catch(() => listen(0))).catch(
    (cause: Error) => {
      throw new Error(`Cannot serve on port ${chosen}: ${cause.message}`, { cause });
    },
  );

  const { port } = server.address() as AddressInfo;
  console.log(`Dispatch Lab is at http://${HOST}:${port}/`);
  if (!chosen && port !== USUAL_PORT) {
    console.log(
      `Port ${USUAL_PORT} is in use. Browsers keep progress by address, so yours will not show here.`,
    );
  }
}
