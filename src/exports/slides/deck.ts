/** A case as slides, in the order in which its page tells it. */
import { CODE_TITLES } from '../../components/prose/titles.ts';
import { isStepped, type Scene, type SteppedScene } from '../../components/registry/scene.ts';
import { sceneOf, type Lesson } from '../../lesson/compile.ts';
import { figureSlides } from './figure-slides.ts';
import { codeSlides, dumpSlides } from './listing-slides.ts';
import { outlineOf } from './outline.ts';
import {
  coverSlide,
  creditSlide,
  listSlides,
  playgroundSlides,
  proseSlide,
  verdictSlides,
  type Facts,
} from './prose-slides.ts';
import { quizSlides, suspectSlides } from './question-slides.ts';
import { wordsOf, type Paragraph } from './runs.ts';
import type { Slide } from './slide.ts';

export interface DeckSource {
  facts: Facts;
  mdx: string;
  lesson: Lesson;
  /** The URL of its page, if the build knows where the site will be. */
  address?: string;
}

export interface Section {
  title: string;
  slides: Slide[];
}

type StepSlides = (scene: SteppedScene) => Slide[];

function sceneSlides(scene: Scene, stepSlides: StepSlides, address?: string): Slide[] {
  if (isStepped(scene)) return stepSlides(scene);
  if (scene.kind === 'dump') return dumpSlides(scene);
  if (scene.kind === 'suspects') return suspectSlides(scene);
  return scene.kind === 'quiz' ? quizSlides(scene) : playgroundSlides(scene, address);
}

/** Puts prose that no slide shows into the speaker's notes of this slide. */
function tell(slide: Slide | undefined, when: string, prose: Paragraph[]): void {
  if (prose.length > 0) slide?.notes.push('', when, ...prose.map(wordsOf));
}

export function deckOf(
  { facts, mdx, lesson, address }: DeckSource,
  stepSlides: StepSlides = figureSlides,
): Section[] {
  const blocks = outlineOf(mdx);
  const opening: Section = { title: 'The scene', slides: [coverSlide(facts)] };
  const sections = [opening];
  let section = opening;
  const prose: Paragraph[] = [];
  const add = (slides: Slide[]): void => {
    tell(slides[0], 'The lesson leads up to this slide:', prose.splice(0));
    section.slides.push(...slides);
  };
  const close = (): void => {
    const last = sections.flatMap(({ slides }) => slides).at(-1);
    tell(last, 'Before you go on:', prose.splice(0));
  };
  const lastHeading = blocks.findLastIndex(({ kind }) => kind === 'heading');

  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading') {
      close();
      sections.push((section = { title: block.text, slides: [] }));
    } else if (block.kind === 'prose') {
      // The lesson's first paragraph, and the first of its last section, each get a slide.
      if (index === 0 || index === lastHeading + 1)
        add([proseSlide(section.title, [block.runs], 'Give the room time to read this.')]);
      else prose.push(block.runs);
    } else if (block.kind === 'list') {
      const lead = blocks[index - 1]?.kind === 'prose' ? prose.splice(-1) : [];
      add(listSlides(section.title, lead, block.items));
    } else if (block.kind === 'code') {
      const title = CODE_TITLES[block.language] ?? section.title;
      add(codeSlides(title, block.text, block.language, prose.pop() ?? []));
    } else if (block.kind === 'figure') {
      const slides = sceneSlides(sceneOf(lesson, block.id), stepSlides, address);
      add(slides.map((slide) => ({ ...slide, figure: block.id })));
    } else if (blocks[index - 1]?.kind !== 'finding') {
      const end = blocks.findIndex(({ kind }, at) => at > index && kind !== 'finding');
      add(verdictSlides(section.title, blocks.slice(index, end < 0 ? undefined : end)));
    }
  }
  close();
  sections.push({ title: 'Sources', slides: [creditSlide(facts, address)] });
  return sections.filter(({ slides }) => slides.length > 0);
}
