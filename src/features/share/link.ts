/** The link to what a figure is showing. */
import { part } from '../../components/kit/page/dom.ts';
import { STEPPER, type Stepper } from '../../components/kit/page/stepper.ts';

/** The address of the figure's own page. An offline copy may not know it. */
export function embedOf({ dataset }: HTMLElement): string | undefined {
  return dataset.embed && new URL(dataset.embed, document.baseURI).href;
}

export function linkTo(figure: HTMLElement): string {
  const { query } = part<Stepper>(figure, STEPPER);
  const embed = embedOf(figure);
  // A link to a file is of no use to anyone else.
  if (embed && location.protocol === 'file:') return embed + query;
  return new URL(`${query}#${figure.id}`, document.baseURI).href;
}
