import type { APIRoute, GetStaticPaths } from 'astro';
import { settings } from 'virtual:lessons';
import { previewPng } from '../../exports/slides/preview.ts';
import type { Entry } from '../../lesson/entry.ts';
import { COURSE, NOTES, PAGES } from '../../site/course.ts';
import { lessonOf } from '../../site/lessons.ts';
import { entryRoutes } from '../../site/routes.ts';

export const getStaticPaths: GetStaticPaths = () =>
  entryRoutes([...PAGES.filter(({ id }) => id === 'home'), ...COURSE, ...NOTES]);

export const GET: APIRoute<{ entry: Entry }> = async ({ props: { entry } }) => {
  const { collection, data, body } = entry;
  const facts = 'platform' in data ? [data.platform, data.when] : [];
  const source = {
    title: data.title,
    above: [settings.title, ...(collection === 'primers' ? ['Primer'] : facts)].join(' · '),
    below: 'question' in data ? data.question : 'summary' in data ? data.summary : data.description,
    mdx: body,
    lesson: await lessonOf(entry),
  };
  const png = await previewPng(source, settings.pictureCache);
  return new Response(new Uint8Array(png), { headers: { 'Content-Type': 'image/png' } });
};
