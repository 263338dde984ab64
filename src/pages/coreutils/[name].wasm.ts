import type { APIRoute } from 'astro';
import { COREUTILS } from '../../workspace/utilities/coreutils/names.ts';
import { coreutilBytes } from '../../workspace/utilities/coreutils/node-package.ts';

export const getStaticPaths = () => COREUTILS.map((name) => ({ params: { name } }));

export const GET: APIRoute = ({ params: { name = '' } }) =>
  new Response(coreutilBytes(name), { headers: { 'Content-Type': 'application/wasm' } });
