import type { APIRoute } from 'astro';
import { kitScript } from '../../features/reader/scripts.ts';

export const GET: APIRoute = async () =>
  new Response(await kitScript(), { headers: { 'Content-Type': 'text/javascript' } });
