import type { APIRoute } from 'astro';
import { library } from '../../ui/traces/library.ts';

export const getStaticPaths = async () =>
  (await library()).map(({ id, files }) => ({ params: { id }, props: { files } }));

/** Serves one trace of the library, as a JSON object that maps file names to their text. */
export const GET: APIRoute = async ({ props }) => Response.json(await props.files());
