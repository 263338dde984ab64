import type { APIRoute } from 'astro';
import { nodePlatform, workspaceNames } from '../../course/node-platform.ts';
import { snapshotToJson } from '../../workspace/snapshot-json.ts';

export const getStaticPaths = () => workspaceNames().map((name) => ({ params: { name } }));

/** A sample project with its git history already made, so that a sandbox starts without git. */
export const GET: APIRoute = async ({ params: { name = '' } }) =>
  new Response(snapshotToJson(await nodePlatform.loadProject(name)));
