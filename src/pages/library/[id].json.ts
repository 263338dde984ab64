import type { APIRoute } from 'astro';
import { library } from '../../ui/traces/library.ts';

export const getStaticPaths = async () =>
  (await library()).map(({ id, files }) => ({ params: { id }, props: { files } }));

/** A trace's files, by name. A scripted one is recorded here, by running it. */
export const GET: APIRoute = async ({ props }) => Response.json(await props.files());
