/** The buttons of a step that asks the reader to pick what the next step will show. */
import { part, parts } from '../page/dom.ts';

/** Shows the answers that go with a caption, if it has any, with none of them tried. */
export function showAnswers(player: HTMLElement, asks: string | undefined): void {
  const hadFocus = player.querySelector('.answers :focus');
  for (const group of parts(player, '.answers'))
    group.toggleAttribute('data-current', group.dataset.to === asks);
  for (const tried of parts(player, '[data-wrong]')) tried.removeAttribute('data-wrong');
  // A button that is hidden would drop the focus, and the arrow keys with it.
  const onward = asks ? '.answers[data-current] > button' : '[data-action="next"]';
  if (hadFocus) part(player, onward).focus({ preventScroll: true });
}

/** Gives an answer's reply, and strikes the answer out if it is wrong. */
export function tryAnswer(player: HTMLElement, asks: string, answer: string): HTMLElement {
  const own = `[data-to="${asks}"]`;
  const reply = part(player, `${own}[data-reply="${answer}"]`);
  const button = part(player, `${own} > [data-answer="${answer}"]`);
  button.toggleAttribute('data-wrong', !reply.hasAttribute('data-right'));
  return reply;
}
