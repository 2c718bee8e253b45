/** A case as slides, in the order in which its page tells it. */
import { CODE_TITLES } from '../../components/prose/titles.ts';
import { isStepped, type Scene, type SteppedScene } from '../../components/registry/scene.ts';
import { sceneOf, type Lesson } from '../../lesson/compile.ts';
import type { Notes } from '../../lesson/teaching-schema.ts';
import { figureSlides, type Telling } from './figure-slides.ts';
import { gdbSlide } from './gdb-slide.ts';
import { codeSlides, dumpSlides } from './listing-slides.ts';
import { markingSlide } from './marking-slide.ts';
import { outlineOf } from './outline.ts';
import {
  coverSlide,
  creditSlide,
  listSlides,
  objectiveSlides,
  playgroundSlides,
  proseSlide,
  verdictSlides,
  type Facts,
} from './prose-slides.ts';
import { discussionSlides, quizSlides, suspectSlides } from './question-slides.ts';
import { wordsOf, type Paragraph } from './runs.ts';
import type { Slide } from './slide.ts';

export interface DeckSource {
  siteTitle: string;
  facts: Facts;
  mdx: string;
  lesson: Lesson;
  teaching: Pick<Notes, 'objectives' | 'discussion'>;
  /** The URL of its page, if the build knows where the site will be. */
  address?: string;
}

export interface Section {
  title: string;
  slides: Slide[];
}

/** As many as a class gets through. */
export const MOST_SLIDES = 40;

/** An opening paragraph of more characters than this would crowd out its picture. */
const LONGEST_LEAD = 600;
const CUES = { before: 'The lesson leads up to this slide:', after: 'Before you go on:' };

type StepSlides = (scene: SteppedScene, telling: Telling) => Slide[];

/** `stack` and `trigger` get a slide for each step. Failing either, the first of its kind does. */
function toldInFull({ scenes }: Lesson, shown: string[]): (string | undefined)[] {
  const named = (id: string, kind: Scene['kind']): string | undefined =>
    shown.includes(id) ? id : shown.find((each) => scenes[each]?.kind === kind);
  return [named('stack', 'stack'), named('trigger', 'timeline')];
}

function stillSlides(scene: Exclude<Scene, SteppedScene>, address?: string): Slide[] {
  if (scene.kind === 'dump') return dumpSlides(scene);
  if (scene.kind === 'gdb') return [gdbSlide(scene)];
  if (scene.kind === 'exam') return [];
  if (scene.kind === 'marking') return [markingSlide(scene)];
  if (scene.kind === 'suspects') return suspectSlides(scene);
  return scene.kind === 'quiz' ? quizSlides(scene) : playgroundSlides(scene, address);
}

/** While the deck is too long, a spare slide becomes notes on the one before it. */
function trimmed(sections: Section[]): Section[] {
  const all = sections.flatMap(({ slides }) => slides);
  const kept: Slide[] = [];
  let excess = all.length - MOST_SLIDES;
  for (const slide of all) {
    if (slide.spare && excess-- > 0) kept.at(-1)?.notes.push('', 'Then:', ...slide.spare);
    else kept.push(slide);
  }
  return sections
    .map(({ title, slides }) => ({ title, slides: slides.filter((slide) => kept.includes(slide)) }))
    .filter(({ slides }) => slides.length > 0);
}

/** Puts prose that no slide shows into the speaker's notes of this slide. */
function tell(slide: Slide | undefined, when: keyof typeof CUES, prose: Paragraph[]): void {
  const words = prose.map(wordsOf);
  if (words.length > 0) slide?.notes.push('', CUES[when], ...words);
  slide?.spare?.[when === 'before' ? 'unshift' : 'push'](...words);
}

export function deckOf(
  { siteTitle, facts, mdx, lesson, teaching, address }: DeckSource,
  stepSlides: StepSlides = figureSlides,
): Section[] {
  const blocks = outlineOf(mdx);
  const opening: Section = {
    title: 'The scene',
    slides: [coverSlide(facts, siteTitle), ...objectiveSlides(teaching.objectives)],
  };
  const sections = [opening];
  let section = opening;
  const prose: Paragraph[] = [];
  const add = (slides: Slide[]): void => {
    tell(slides[0], 'before', prose.splice(0));
    section.slides.push(...slides);
  };
  const close = (): void => {
    const last = sections.flatMap(({ slides }) => slides).at(-1);
    tell(last, 'after', prose.splice(0));
  };
  const discussion = discussionSlides(teaching.discussion);
  const discuss = (): void => void section.slides.push(...discussion.splice(0));
  const inFull = toldInFull(
    lesson,
    blocks.flatMap((block) => (block.kind === 'figure' ? block.id : [])),
  );
  const lastHeading = blocks.findLastIndex(({ kind }) => kind === 'heading');

  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading') {
      close();
      sections.push((section = { title: block.text, slides: [] }));
    } else if (block.kind === 'prose') {
      // The first paragraph of the last section is the lesson's moral.
      if (index === lastHeading + 1 && index > 0)
        add([proseSlide(section.title, [block.runs], 'Give the room time to read this.')]);
      else prose.push(block.runs);
    } else if (block.kind === 'list') {
      const lead = blocks[index - 1]?.kind === 'prose' ? prose.splice(-1) : [];
      add(listSlides(section.title, lead, block.items));
    } else if (block.kind === 'code') {
      const title = CODE_TITLES[block.language] ?? section.title;
      add(codeSlides(title, block.text, block.language, prose.pop() ?? []));
    } else if (block.kind === 'figure') {
      const scene = sceneOf(lesson, block.id);
      const everyStep = inFull.includes(block.id);
      // The lesson's opening paragraph goes on the slide of the picture that follows it.
      const opens = index === 1 && wordsOf(prose[0] ?? []).length <= LONGEST_LEAD;
      const lead = opens && isStepped(scene) && !everyStep ? prose.pop() : undefined;
      const slides = isStepped(scene)
        ? stepSlides(scene, { everyStep, lead })
        : stillSlides(scene, address);
      add(slides.map((slide) => ({ ...slide, figure: block.id })));
    } else if (blocks[index - 1]?.kind !== 'finding') {
      const end = blocks.findIndex(({ kind }, at) => at > index && kind !== 'finding');
      add(verdictSlides(section.title, blocks.slice(index, end < 0 ? undefined : end)));
      discuss();
    }
  }
  close();
  discuss();
  sections.push({ title: 'Sources', slides: [creditSlide(facts, address)] });
  return trimmed(sections);
}
