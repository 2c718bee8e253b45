/** Shows progress in lists of lessons, says when it is not being kept, and lets the reader clear it. */
import { parts, whenNear } from '../../components/kit/page/dom.ts';
import { keyFor, progress } from '../../components/kit/progress/progress.ts';
import type { Entries } from '../../components/kit/progress/record.ts';
import { forgetPlace } from './place.ts';

const TROUBLES = {
  unavailable: 'Your progress is not being recorded. It lasts until you leave this page.',
  newer:
    'Your stored progress comes from a newer version of this site. It is left untouched, so new answers are not being recorded.',
};

function standing(entries: Entries, slug: string): string {
  const own = [...entries].filter(([key]) => key.startsWith(`${slug}/`));
  const solved = own.some(([, value]) => value === 'solved');
  const state = entries.has(`${slug}/done`) ? 'Finished' : own.length > 0 ? 'Started' : '';
  return solved ? `${state} · playground solved` : state;
}

progress.watch(() => {
  const entries = progress.entries();
  for (const mark of parts(document, '[data-progress-of]')) {
    mark.textContent = standing(entries, mark.dataset.progressOf ?? '');
  }
  for (const note of parts(document, '[data-progress-trouble]')) {
    const words = progress.trouble ? TROUBLES[progress.trouble] : progress.warning;
    if (note.textContent !== words) note.textContent = words;
  }
});

for (const end of parts(document, '[data-finishes]')) {
  whenNear(end, () => progress.update({ [keyFor(end, 'done')]: '1' }), 0);
}

for (const button of parts(document, '[data-clear-progress]')) {
  button.addEventListener('click', () => {
    if (!confirm('Clear your answers and finished lessons from this browser?')) return;
    forgetPlace();
    progress.clear();
  });
}
