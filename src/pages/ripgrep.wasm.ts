import type { APIRoute } from 'astro';
import { ripgrepBytes } from '../workspace/node-hosts.ts';

export const GET: APIRoute = async () =>
  new Response(await ripgrepBytes(), { headers: { 'Content-Type': 'application/wasm' } });
