import type { APIRoute } from 'astro';
import type { Embed } from '../../../../exports/embed/catalogue.ts';
import { partsOf } from '../../../../exports/figure/parts.ts';
import { figureRoutes } from '../../../../site/routes.ts';

export const getStaticPaths = figureRoutes;

export const GET: APIRoute<{ embed: Embed }> = ({ props }) => Response.json(partsOf(props.embed));
