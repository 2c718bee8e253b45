import type { APIRoute } from 'astro';
import { urlTo } from '../../../../components/kit/page/paths.ts';
import { embedPath } from '../../../../components/registry/scene.ts';
import type { Embed } from '../../../../exports/embed/catalogue.ts';
import { oembedOf } from '../../../../exports/embed/oembed.ts';
import { embedRoutes } from '../../../../site/routes.ts';

export const getStaticPaths = embedRoutes;

export const GET: APIRoute<{ embed: Embed }> = ({ props }) => {
  const { slug, id, title } = props.embed;
  return Response.json(oembedOf({ title, url: urlTo(embedPath(slug, id)), site: urlTo('/') }));
};
