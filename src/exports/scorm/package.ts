import { readFileSync } from 'node:fs';
import type { CheerioAPI } from 'cheerio';
import { LAUNCH_PAGE, manifest, type Edition } from './manifest.ts';
import { SCORED } from './score.ts';

const STYLES = new URL('scorm.css', import.meta.url);

/** Turns a lesson's single file into the files of a SCORM package. */
export function scormFiles($: CheerioAPI, slug: string, edition: Edition): Record<string, string> {
  $('html').attr('data-scorm', edition);
  $('head').append($('<style>').text(readFileSync(STYLES, 'utf8')));
  // A link into a package is of use to nobody else.
  $('[data-action="share"]').attr('hidden', '');
  // Leaving the page would end the LMS's session.
  $('a[href^="http"]').attr({ target: '_blank', rel: 'noopener' });
  // Wherever the learner is, they must see that their answers are not being recorded.
  $('body').prepend($('[data-progress-trouble]').attr('class', 'lms-notice'));
  const quiz = $(`${SCORED} unwound-questions`);
  quiz.children('.figure-head').after('<p class="grading"></p>');
  quiz.find('.quiz-foot').after('<p class="grading" role="status"></p>');
  quiz.find('.retake').text('Try again for practice');
  return {
    'imsmanifest.xml': manifest(edition, slug, $('h1').text()),
    [LAUNCH_PAGE]: $.html(),
  };
}
