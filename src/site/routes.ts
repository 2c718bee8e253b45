/** The lists of routes that several pages share. */
import { settings } from 'virtual:lessons';
import { isEmbeddable } from '../components/registry/scene.ts';
import { figuresOf, type Embed } from '../exports/embed/catalogue.ts';
import type { Entry } from '../lesson/entry.ts';
import { ENTRIES, PATHS } from './course.ts';
import { lessonOf } from './lessons.ts';

export interface Route<Props> {
  params: Record<string, string>;
  props: Props;
}

export function entryRoutes<Each extends Entry>(entries: Each[]): Route<{ entry: Each }>[] {
  return entries.map((entry) => ({ params: { slug: entry.id }, props: { entry } }));
}

export interface CaseProps {
  entry: Entry<'cases'>;
  /** Its place among the cases of its path. */
  number: number;
}

export function caseRoutes(): Route<CaseProps>[] {
  return PATHS.flatMap(({ cases }) =>
    cases.map((entry, index) => ({
      params: { slug: entry.id },
      props: { entry, number: index + 1 },
    })),
  );
}

export async function figureRoutes(): Promise<Route<{ embed: Embed }>[]> {
  const embeds: Embed[] = [];
  for (const entry of ENTRIES) {
    const own = figuresOf(entry, await lessonOf(entry), settings);
    const twin = own.length > 0 && embeds.find(({ slug }) => slug === entry.id);
    if (twin)
      throw new Error(
        `"${twin.lesson.folder}" and "${entry.folder}" would share /embed/${entry.id}/. Rename one.`,
      );
    embeds.push(...own);
  }
  return embeds.map((embed) => ({ params: { slug: embed.slug, id: embed.id }, props: { embed } }));
}

export async function embedRoutes(): Promise<Route<{ embed: Embed }>[]> {
  return (await figureRoutes()).filter(({ props }) => isEmbeddable(props.embed.scene));
}
