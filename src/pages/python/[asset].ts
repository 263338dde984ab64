import type { APIRoute } from 'astro';
import { join } from 'pathe';
import { rolldown } from 'rolldown';
import { hasWheels, PROJECT } from '../../workspace/python/node-assets.ts';
import { runtimeArchive } from '../../workspace/python/runtime-archive.ts';

/** Bundles Python's worker into one file, because the sandboxed frame cannot load imports. */
async function thread() {
  const bundle = await rolldown({
    input: join(PROJECT, 'src/ui/python/thread.ts'),
    platform: 'browser',
  });
  return (await bundle.generate({ minify: true })).output[0].code;
}

export function getStaticPaths() {
  if (!hasWheels()) return [];
  // The archive is started now, so that it is compressed while the other pages are rendered.
  const archive = runtimeArchive();
  return [
    { params: { asset: 'runtime.zip' }, props: { load: () => archive } },
    { params: { asset: 'thread.js' }, props: { load: thread } },
  ];
}

export const GET: APIRoute = async ({ props }) => new Response(await props.load());
