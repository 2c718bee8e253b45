import type { APIRoute } from 'astro';
import licence from '../../LICENSE?raw';

const SCOPE = `This licence is Unwound's. It covers this site's scripts and styles, the terms that Unwound
put in its glossary, and each lesson that says it is from Unwound. It covers no other text here.`;

export const GET: APIRoute = () => new Response(`${SCOPE}\n\n${licence}`);
