import type { APIRoute } from 'astro';
import { RUNTIME } from '../../site/scripts.ts';

export const GET: APIRoute = () =>
  new Response(RUNTIME, { headers: { 'Content-Type': 'text/javascript' } });
