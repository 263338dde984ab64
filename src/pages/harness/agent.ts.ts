import type { APIRoute } from 'astro';
import source from '../../../content/harness/7-finished.ts?raw';

export const GET: APIRoute = () =>
  new Response(source, { headers: { 'Content-Type': 'text/plain; charset=utf-8' } });
