import type { APIRoute } from 'astro';
import { GUEST_RUNTIME } from '../../site/scripts.ts';

export const GET: APIRoute = () =>
  new Response(GUEST_RUNTIME, { headers: { 'Content-Type': 'text/javascript' } });
