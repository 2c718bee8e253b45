import type { APIRoute, GetStaticPaths } from 'astro';
import { subset } from '../../bundle/subset.ts';
import { FACES, type Face } from '../../drawing/fonts.ts';

export const getStaticPaths: GetStaticPaths = () =>
  FACES.map((face) => ({ params: { id: face.id }, props: { face } }));

export const GET: APIRoute<{ face: Face }> = async ({ props }) =>
  new Response(new Uint8Array(await subset(props.face)), {
    headers: { 'Content-Type': 'font/woff2' },
  });
