import type { APIRoute, GetStaticPaths } from 'astro';
import { embedRoutes } from '../../../site/routes.ts';
import { lessonScript } from '../../../site/scripts.ts';

export const getStaticPaths: GetStaticPaths = async () => {
  const embeds = (await embedRoutes()).map(({ props }) => props.embed);
  const folders = new Map(embeds.map(({ slug, lesson }) => [slug, lesson.folder]));
  return [...folders].map(([slug, folder]) => ({ params: { slug }, props: { folder } }));
};

export const GET: APIRoute<{ folder: string }> = async ({ props }) =>
  new Response(await lessonScript(props.folder), {
    headers: { 'Content-Type': 'text/javascript' },
  });
