/** Steps a figure with a presenter's clicker, which sends ordinary keys, wherever the focus is. */
import { STEPPER, type Direction, type Stepper } from '../../components/kit/page/stepper.ts';

const DIRECTIONS: Record<string, Direction> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ' ': 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** A selector for the controls that have their own use for this key. */
function controlsUsing(key: string): string {
  if (key === ' ') return 'button:not([data-action="next"]), summary, [type="radio"]';
  if (key === 'ArrowUp' || key === 'ArrowDown') return '[type="radio"], [tabindex="0"], .workshop';
  return key.startsWith('Arrow') ? '[type="radio"]' : ':not(*)';
}

function directionOf(event: KeyboardEvent): Direction | undefined {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (altKey || ctrlKey || metaKey) return undefined;
  if (target instanceof Element && target.closest(controlsUsing(key))) return undefined;
  if (target instanceof HTMLInputElement && target.type === 'text' && !key.startsWith('Page'))
    return undefined;
  return key === ' ' && shiftKey ? -1 : DIRECTIONS[key];
}

interface Options {
  /** Called for a press that would go past the first or last step. */
  beyond?: (direction: Direction, event: KeyboardEvent) => void;
  signal?: AbortSignal;
}

export function followClicker(figure: HTMLElement, { beyond, signal }: Options): void {
  const stepper = figure.querySelector<Stepper>(STEPPER);
  if (!stepper) return;
  const onKey = (event: KeyboardEvent): void => {
    const direction = directionOf(event);
    if (!direction) return;
    // The player has arrow keys of its own, and would step again.
    event.stopPropagation();
    if (stepper.step(direction)) event.preventDefault();
    else beyond?.(direction, event);
  };
  addEventListener('keydown', onKey, { capture: true, signal });
}
