import { counted } from '../../../components/kit/words/counted.ts';
import { inline } from '../../../components/kit/words/inline.ts';
import type { Finding, UnreadLine } from '../../../crash/index.ts';
import { markup, type Html } from '../../../drawing/html.ts';
import type { LessonLink } from './protocol.ts';
import { clip, hueless } from '../../../components/kit/words/crash-text.ts';

const MOST_FINDINGS = 20;
const MOST_UNREAD = 50;
const MOST_QUOTED = 12;
const MOST_LESSONS = 2;
const LONGEST = 400;

const NO_FINDINGS = markup`<h2>What the text proves</h2><p>The reader found nothing here to decode or check by arithmetic. If you have the lines above it, with the stop code, fault address or registers, add them.</p>`;
const PROOFS_INTRO = markup`<h2>What the text proves</h2><p>Each point follows from the text alone. None of them is a root cause.</p>`;
const LEADS_INTRO = markup`<h2>Leads</h2><p>The text suggests these, and does not settle them.</p>`;

function words(sentence: string): Html {
  return inline(hueless(clip(sentence, LONGEST)));
}

function rest(total: number, most: number): Html | false {
  return total > most && markup`<p class="facts">The first ${most} of ${total} are listed.</p>`;
}

function item(finding: Finding, lessons: LessonLink[]): Html {
  const { kind, statement, quote = [], working, next } = finding;
  const links = lessons
    .filter(({ teaches }) => teaches.includes(kind))
    .slice(0, MOST_LESSONS)
    .map(({ href, title }, index) => markup`${index > 0 && ' · '}<a href="${href}">${title}</a>`);
  const rows = [
    next &&
      markup`<dt>Type next</dt><dd><code class="command">${next.command}</code> ${words(next.why)}</dd>`,
    links.length > 0 && markup`<dt>Learn it in</dt><dd>${links}</dd>`,
  ].filter(Boolean);
  const sums = [
    ...quote
      .slice(0, MOST_QUOTED)
      .map((line) => markup`<div><code>${clip(line, LONGEST)}</code></div>`),
    ...working.map((line) => markup`<div>${words(line)}</div>`),
  ];
  return markup`<li><p>${words(statement)}</p>${sums.length > 0 && markup`<div class="working">${sums}</div>`}${rows.length > 0 && markup`<dl>${rows}</dl>`}</li>`;
}

function section(intro: Html, findings: Finding[], lessons: LessonLink[]): Html | false {
  if (findings.length === 0) return false;
  const items = findings.slice(0, MOST_FINDINGS).map((finding) => item(finding, lessons));
  return markup`${intro}<ol class="proofs">${items}</ol>${rest(findings.length, MOST_FINDINGS)}`;
}

export function renderFindings(findings: Finding[], lessons: LessonLink[]): Html {
  if (findings.length === 0) return NO_FINDINGS;
  const proofs = findings.filter(({ lead }) => !lead);
  const leads = findings.filter(({ lead }) => lead);
  return markup`${section(PROOFS_INTRO, proofs, lessons)}${section(LEADS_INTRO, leads, lessons)}`;
}

export function renderUnread(lines: UnreadLine[]): Html | false {
  const items = lines
    .slice(0, MOST_UNREAD)
    .map(
      ({ number, text }) =>
        markup`<li><span>Line ${number}</span> <code>${clip(text, 200)}</code></li>`,
    );
  return (
    lines.length > 0 &&
    markup`<section class="unread"><h3>${counted(lines.length, 'line')} could not be read</h3><p>A frame may be missing there.</p><ul>${items}</ul>${rest(lines.length, MOST_UNREAD)}</section>`
  );
}
