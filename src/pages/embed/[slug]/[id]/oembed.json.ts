import type { APIRoute } from 'astro';
import type { Embed } from '../../../../exports/embed/catalogue.ts';
import { oembedOf } from '../../../../exports/embed/oembed.ts';
import { embedRoutes } from '../../../../site/routes.ts';

export const getStaticPaths = embedRoutes;

export const GET: APIRoute<{ embed: Embed }> = ({ props }) => Response.json(oembedOf(props.embed));
