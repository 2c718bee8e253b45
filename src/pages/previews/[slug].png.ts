import type { APIRoute, GetStaticPaths } from 'astro';
import { settings } from 'virtual:lessons';
import { previewPng } from '../../exports/slides/preview.ts';
import type { Entry } from '../../lesson/entry.ts';
import { COURSE, PAGES } from '../../site/course.ts';
import { lessonOf } from '../../site/lessons.ts';

export const getStaticPaths: GetStaticPaths = () =>
  [...PAGES.filter(({ id }) => id === 'home'), ...COURSE].map((entry) => ({
    params: { slug: entry.id },
    props: { entry },
  }));

export const GET: APIRoute<{ entry: Entry }> = async ({ props }) => {
  const { collection, data, body } = props.entry;
  const facts = collection === 'cases' ? [data.platform, data.when] : [];
  const png = await previewPng(
    {
      title: data.title,
      above: ['Unwound', ...(collection === 'primers' ? ['Primer'] : facts)].join(' · '),
      below: collection === 'pages' ? data.description : data.question,
      mdx: body,
      lesson: await lessonOf(props.entry),
    },
    settings.pictureCache,
  );
  return new Response(new Uint8Array(png), { headers: { 'Content-Type': 'image/png' } });
};
