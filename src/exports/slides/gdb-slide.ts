/** The debugger's questions, for a class to work in the browser. The notes hold the answers. */
import type { GdbScene } from '../../components/gdb/scene.ts';
import { plain } from '../../components/kit/words/inline.ts';
import { fitTable, fitText } from './fit.ts';
import { runsOf, styled } from './runs.ts';
import { below, BODY, type Slide } from './slide.ts';
import { numbered } from './table-slides.ts';

export function gdbSlide({ title, notice, questions }: GdbScene): Slide {
  const words = `${notice} Open the lesson at this figure to type into it.`;
  const lead = fitText([styled([{ text: words }], { small: true })], { ...BODY, height: 90 }, 24);
  const asked = numbered(questions.map(({ ask }) => ask));
  const answers = questions.map(
    ({ ask, worked, answer, why }) =>
      `${plain(ask)} Type: ${worked.map(({ command }) => command).join('; ')}. The answer is ${answer}. ${plain(why)}`,
  );
  return {
    title: runsOf(title),
    shapes: asked.length > 0 ? [lead, fitTable(asked, below(lead), 22)] : [lead],
    notes: ['Switch to the browser, and let the room call out the commands.', ...answers],
    spare: [words, ...answers],
  };
}
