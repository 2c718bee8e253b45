import type { APIRoute } from 'astro';
import { embedStyles } from '../../layouts/styles/index.ts';

export const GET: APIRoute = async () =>
  new Response(await embedStyles(), { headers: { 'Content-Type': 'text/css' } });
