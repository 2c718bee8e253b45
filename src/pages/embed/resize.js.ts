import type { APIRoute } from 'astro';
import script from '../../exports/embed/resize.js?raw';

export const GET: APIRoute = () =>
  new Response(script, { headers: { 'Content-Type': 'text/javascript' } });
