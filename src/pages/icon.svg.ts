import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { APIRoute } from 'astro';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';

const icon = readFileSync(join(PACKAGE_ROOT, 'public/icon.svg'), 'utf8');

export const GET: APIRoute = () =>
  new Response(icon, { headers: { 'Content-Type': 'image/svg+xml' } });
