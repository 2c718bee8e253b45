import type { APIRoute } from 'astro';
import { settings } from 'virtual:lessons';
import { blaming, LessonError } from '../../components/kit/define/lesson-error.ts';
import { urlTo } from '../../components/kit/page/paths.ts';
import { deckOf } from '../../exports/slides/deck.ts';
import { writePptx } from '../../exports/slides/pptx.ts';
import { pagePath } from '../../lesson/entry.ts';
import { teachingOf } from '../../site/lessons.ts';
import { caseRoutes, type CaseProps } from '../../site/routes.ts';

export const getStaticPaths = caseRoutes;

export const GET: APIRoute<CaseProps> = async ({ props: { entry } }) => {
  const { theCase, teaching } = await teachingOf(entry);
  const address = settings.isPublic ? urlTo(pagePath(entry)) : undefined;
  const sections = blaming(entry.folder, () =>
    deckOf({
      siteTitle: settings.title,
      facts: entry.data,
      mdx: entry.body,
      lesson: theCase.lesson,
      teaching,
      address,
    }),
  );
  const naming = { title: entry.data.title, author: entry.borrowed ? 'Unwound' : settings.title };
  const pptx = await writePptx(naming, sections, settings.pictureCache).catch((error: unknown) => {
    throw new LessonError(entry.folder, error);
  });
  return new Response(new Uint8Array(pptx), {
    headers: {
      'Content-Type': 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
    },
  });
};
