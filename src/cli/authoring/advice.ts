/** What is worth an author's attention in a figure, but is no fault. */
import type { Slip, Step } from '../../components/kit/player/scene.ts';
import { counted } from '../../components/kit/words/counted.ts';
import { quoted } from '../../components/kit/words/quoted.ts';
import { isStepped, type Scene, type SteppedScene } from '../../components/registry/scene.ts';
import { EMBED, fitsEmbed, linesIn } from './embed-fit.ts';

function slipAdvice({ view, step, moves, trailing }: Slip): string {
  const beat = `beat ${step + 1}`;
  const them = moves.length > 1 ? 'them' : 'it';
  const where = trailing
    ? `after the last move that is named, under the caption of ${beat}`
    : `ahead of the caption of ${beat}, which names no move of that actor`;
  return `In run "${view}", the explorer plays ${quoted(moves)} ${where}. Name ${them} in the "through" of the beat that tells of ${them}, or list ${them} in "hide".`;
}

/** Every text that takes the caption's place, and how to find it. */
function captionsOf({ views, race }: SteppedScene): (Step & { name: string })[] {
  const steps = views.flatMap(({ id, steps }) =>
    steps.flatMap((step, index) => {
      const where = `step ${index + 1}${views.length > 1 ? ` of "${id}"` : ''}`;
      const replies = (step.answers ?? []).flatMap(({ label, reply }) =>
        reply
          ? { name: `The reply to "${label}" at ${where}`, caption: reply, answers: step.answers }
          : [],
      );
      return [{ ...step, name: `The caption of ${where}` }, ...replies];
    }),
  );
  const orders = (race?.orders ?? []).map((order, index) => ({
    ...order,
    name: `The model's message at position ${index + 1} of the race`,
  }));
  return [...steps, ...orders];
}

function embedAdvice(id: string, scene: SteppedScene): string[] {
  const embed = `an embed of "${id}" at ${EMBED.width} by ${EMBED.height}`;
  const captions = captionsOf(scene);
  const long = captions.filter((each) => !fitsEmbed(scene, each));
  if (long.length > 0 && !fitsEmbed(scene, { caption: '' }))
    return [
      `The picture leaves no room for a caption in ${embed}, so its text shrinks below 12 px there. Show less in it.`,
    ];
  return long.map(
    (each) =>
      `${each.name} takes ${counted(linesIn(scene, each), 'line')} in ${embed}, which shrinks the figure's text below 12 px. Shorten it, or show less in the picture.`,
  );
}

export function figureAdvice(id: string, scene: Scene): string[] {
  if (!isStepped(scene)) return [];
  return [...(scene.slips ?? []).map(slipAdvice), ...embedAdvice(id, scene)];
}
