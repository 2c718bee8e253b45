import type { Locator, Page } from '@playwright/test';
import { isMoving } from '../../scripts/moving.ts';
import { visit, wake } from '../../src/audit/visit.ts';
import { Walker, type Position } from '../../src/audit/walker.ts';
import type { SiteFigure } from './discover.ts';
import { describePicture } from './picture.ts';

/** A stepped figure, as a reader meets it. */
export class Player extends Walker {
  readonly caption: Locator;
  readonly picture: Locator;
  readonly scrubber: Locator;

  constructor(page: Page, id: string) {
    super(page, id);
    this.caption = this.root.locator('.caption[data-current]');
    this.picture = this.root.locator('svg[data-live]').filter({ visible: true });
    this.scrubber = this.root.getByRole('slider', { name: 'Step', exact: true });
  }

  /** Loads the figure's page, by a deep link if a position is given, and wakes the player. */
  static async open(
    page: Page,
    figure: Pick<SiteFigure, 'path' | 'id'>,
    at?: Position,
  ): Promise<Player> {
    await visit(page, figure.path + (at ? deepLink(figure.id, at) : ''));
    const player = new Player(page, figure.id);
    await wake(player.root);
    return player;
  }

  button(name: 'Previous' | 'Play' | 'Pause' | 'Next'): Locator {
    return this.root.getByRole('button', { name, exact: true });
  }

  async isMoving(): Promise<boolean> {
    return this.root.evaluate(isMoving);
  }

  /** The caption and the picture, in a form that is equal whenever they look the same. */
  async snapshot(): Promise<string[]> {
    return [await this.caption.innerText(), ...(await this.picture.evaluate(describePicture))];
  }
}

function deepLink(id: string, { step, view }: Position): string {
  return `?step=${step}${view ? `&view=${view}` : ''}#${id}`;
}
