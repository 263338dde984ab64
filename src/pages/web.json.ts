import type { APIRoute } from 'astro';
import { nodeHosts } from '../workspace/node-hosts.ts';

export const GET: APIRoute = async () => Response.json(await nodeHosts.loadWeb());
