import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { APIRoute } from 'astro';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';

const licence = readFileSync(join(PACKAGE_ROOT, 'LICENSE'), 'utf8');
const SCOPE = `This licence is Unwound's. It covers this site's scripts and styles, the terms that Unwound
put in its glossary, and each lesson that says it is from Unwound. It covers no other text here.`;

export const GET: APIRoute = () => new Response(`${SCOPE}\n\n${licence}`);
