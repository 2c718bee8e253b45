import type { APIRoute } from 'astro';
import { urlTo } from '../components/kit/page/paths.ts';
import { markup } from '../drawing/html.ts';
import { trainerPaths } from '../lesson/case.ts';
import { pagePath } from '../lesson/entry.ts';
import { CASES, COURSE, INNER_PAGES, NOTES } from '../site/course.ts';

const INDEXES = [
  '/',
  '/cases/',
  '/primers/',
  '/glossary/',
  '/field-guide/',
  '/read/',
  '/downloads/',
];

export const GET: APIRoute = () => {
  const paths = [
    ...INDEXES,
    ...[...COURSE, ...NOTES].map(pagePath),
    ...CASES.flatMap(({ id }) => trainerPaths(id)),
    ...INNER_PAGES.map(pagePath),
  ];
  const urls = paths.map((path) => markup`<url><loc>${urlTo(path)}</loc></url>`);
  return new Response(
    markup`<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls}</urlset>`
      .markup,
  );
};
