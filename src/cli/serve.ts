import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const HOST = '127.0.0.1';
const USUAL_PORT = 4321;

const site = fileURLToPath(new URL('../../dist', import.meta.url));
const server = createServer(sirv(site, { etag: true, dev: true }));

async function listen(port: number): Promise<void> {
  await once(server.listen(port, HOST), 'listening');
}

const chosen = process.env.PORT;
try {
  await (chosen ? listen(Number(chosen)) : listen(USUAL_PORT).catch(() => listen(0)));
} catch (error) {
  console.error(`Cannot serve on port ${chosen}: ${(error as Error).message}`);
  process.exit(1);
}

const { port } = server.address() as AddressInfo;
console.log(`Dispatch Lab is at http://${HOST}:${port}/`);
if (!chosen && port !== USUAL_PORT) {
  console.log(
    `Port ${USUAL_PORT} is in use. Browsers keep progress by address, so yours will not show here.`,
  );
}
