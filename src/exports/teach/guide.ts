/** The trainer's page of one case. */
import { sum } from 'd3-array';
import { pathTo } from '../../components/kit/page/paths.ts';
import { inline } from '../../components/kit/words/inline.ts';
import { listed } from '../../components/kit/words/narration.ts';
import { embedPath, isEmbeddable } from '../../components/registry/scene.ts';
import { markup, type Html } from '../../drawing/html.ts';
import { figuresShown, trainerPath, type Case } from '../../lesson/case.ts';
import { pagePath, type Entry } from '../../lesson/entry.ts';
import { CLASS_MINUTES, type Activity } from '../../lesson/teaching-schema.ts';
import type { Teaching } from '../../lesson/teaching.ts';
import type { SlideNumbers } from '../slides/numbers.ts';
import { COURSE_ZIP, downloadsOf, linkToFile } from './files.ts';
import { renderAnswers } from './sheets.ts';

export interface Guide {
  theCase: Case;
  teaching: Teaching;
  /** Those that the case needs. */
  primers: Entry<'primers'>[];
  slides: SlideNumbers;
  hasTrainersPage: boolean;
}

function titleOf({ lesson }: Case, id: string): Html {
  return inline(lesson.scenes[id]?.title ?? id);
}

function prerequisites({ teaching, primers }: Guide): Html {
  const items = primers.map(
    (primer) =>
      markup`<li><a href="${pathTo(pagePath(primer))}">${primer.data.title}</a> (${primer.data.minutes} minutes)</li>`,
  );
  return markup`<h2 id="prerequisites">Prerequisites</h2>
<p>${inline(teaching.assumes)}${items.length > 0 && ' Set as reading beforehand:'}</p>
${items.length > 0 && markup`<ul>${items}</ul>`}`;
}

function placeOf(numbers?: string): string {
  if (!numbers) return 'in the browser only';
  return `${numbers.includes('–') ? 'slides' : 'slide'} ${numbers}`;
}

function plan({ theCase, teaching, slides }: Guide): Html {
  const lesson = pathTo(`/cases/${theCase.lesson.slug}/`);
  const row = ({ minutes, title, notes, figures }: Activity, index: number): Html => {
    const start = sum(teaching.plan.slice(0, index), (each) => each.minutes);
    const links = figures.map(
      (id) =>
        markup`<a href="${lesson}#${id}">${titleOf(theCase, id)}</a> (${placeOf(slides.figures.get(id))})`,
    );
    return markup`<li><p class="when">${start}–${start + minutes} min</p><div><h3>${inline(title)}</h3><p>${inline(notes)}</p>${links.length > 0 && markup`<p class="shown">Show: ${links.map((link, at) => markup`${at > 0 && ' · '}${link}`)}</p>`}</div></li>`;
  };
  return markup`<h2 id="plan">A ${CLASS_MINUTES}-minute plan</h2><p>You need a projector and a worksheet for each pair. For the playground, each pair needs a computer, or the room can call out its moves.</p><p>The deck has ${slides.count} slides: ${listed([...slides.sections].map(([title, numbers]) => `${title} (${numbers})`))}.</p><ol class="plan">${teaching.plan.map(row)}</ol>`;
}

function wrongTurns({ wrongTurns }: Teaching): Html {
  const items = wrongTurns.map(
    ({ turn, reply }) => markup`<li><strong>${inline(turn)}</strong> ${inline(reply)}</li>`,
  );
  return markup`<h2 id="wrong-turns">Common wrong turns</h2><ul>${items}</ul>`;
}

function downloads({ theCase, hasTrainersPage }: Guide): Html {
  const { slug, scenes } = theCase.lesson;
  const files = [...downloadsOf(slug), COURSE_ZIP].map(
    (each) => markup`<tr><th scope="row">${linkToFile(each)}</th><td>${inline(each.use)}</td></tr>`,
  );
  const embeds = figuresShown(theCase)
    .filter((id) => scenes[id] && isEmbeddable(scenes[id]))
    .map(
      (id) => markup`<li><a href="${pathTo(embedPath(slug, id))}">${titleOf(theCase, id)}</a></li>`,
    );
  return markup`<section class="downloads" aria-labelledby="downloads" data-online><h2 id="downloads">Downloads</h2>
<table>${files}</table>
${embeds.length > 0 && markup`<p>Each of these figures has a page of its own, to project or to put in a frame:</p><ul>${embeds}</ul>`}
${hasTrainersPage && markup`<p>See <a href="${pathTo('/trainers/')}">what to use for which host</a>.</p>`}</section>`;
}

export function renderGuide(guide: Guide): Html {
  const { theCase, teaching } = guide;
  const { slug } = theCase.lesson;
  return markup`<nav class="materials" aria-label="Materials"><a class="button" href="${pathTo(`/cases/${slug}/`)}">The lesson</a><a class="button" href="${pathTo(trainerPath(slug, 'worksheet'))}">Worksheet</a><a class="button" href="${pathTo(trainerPath(slug, 'key'))}">Key</a><a class="button" href="#downloads" data-online>Downloads</a></nav>
<h2 id="objectives">Objectives</h2><p>Afterwards, a learner can:</p>
<ul>${teaching.objectives.map((each) => markup`<li>${inline(each)}</li>`)}</ul>
${prerequisites(guide)}${plan(guide)}
${teaching.discussion.length > 0 && markup`<h2 id="discussion">Discussion</h2>${renderAnswers(teaching.discussion)}`}
${teaching.wrongTurns.length > 0 && wrongTurns(teaching)}${downloads(guide)}`;
}
