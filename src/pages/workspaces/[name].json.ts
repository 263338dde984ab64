import type { APIRoute } from 'astro';
import { nodePlatform, workspaceNames } from '../../course/node-platform.ts';
import { snapshotToJson } from '../../workspace/snapshot-json.ts';

export const getStaticPaths = () => workspaceNames().map((name) => ({ params: { name } }));

/** Serves a sample project with its git history built, so that a sandbox can start without git. */
export const GET: APIRoute = async ({ params: { name = '' } }) =>
  new Response(snapshotToJson(await nodePlatform.loadProject(name)));
