/** Times what a page does in answer to the pointer, with its processor slowed four times. */
import type { CDPSession, JSHandle, Page } from '@playwright/test';

/** Milliseconds. */
export interface Timings {
  /** From each frame in which something moves to the next. */
  frames: number[];
  /** From each click to the next paint. The browser reports none under 16 ms. */
  clicks: number[];
  /** How long something was moving. */
  moving: number;
  /** The main thread's processor time, from each press that moves something until all is at rest. */
  busy: number;
}

type Seen = Omit<Timings, 'busy'>;

/** Runs in the page, and goes on filling in what it returns. It asks for no frame while at rest. */
function watch(countsFrames: boolean): Seen {
  const seen: Seen = { frames: [], clicks: [], moving: 0 };
  const stages = [...document.querySelectorAll('.stage')];
  const isMoving = (): boolean => stages.some((stage) => stage.hasAttribute('data-moving'));
  let isCounting = false;
  const count = (last?: number): void => {
    isCounting = countsFrames && isMoving();
    if (!isCounting) return;
    requestAnimationFrame((now) => {
      if (last) seen.frames.push(now - last);
      count(now);
    });
  };
  let since = 0;
  const changes = new MutationObserver(() => {
    if (since) seen.moving += performance.now() - since;
    since = isMoving() ? performance.now() : 0;
    if (!isCounting) count();
  });
  for (const stage of stages) changes.observe(stage, { attributeFilter: ['data-moving'] });
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries())
      if (name === 'click') seen.clicks.push(duration);
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
  return seen;
}

/** Runs in the page. Playwright's own waits would search it on the thread that is being timed. */
async function rest(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, 150));
  while (document.querySelector('[data-moving]'));
}

export class Meter {
  readonly page: Page;
  readonly #session: CDPSession;
  readonly #seen: JSHandle<Seen>;
  #busy = 0;

  private constructor(page: Page, session: CDPSession, seen: JSHandle<Seen>) {
    this.page = page;
    this.#session = session;
    this.#seen = seen;
  }

  /** Counting frames wakes the main thread for each, even those that the compositor draws alone. */
  static async on(page: Page, { countsFrames = true } = {}): Promise<Meter> {
    await page.evaluate(rest);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    return new Meter(page, session, await page.evaluateHandle(watch, countsFrames));
  }

  /** The throttle is on only meanwhile, since it keeps a core busy even for a page at rest. */
  async time(act: () => Promise<void>): Promise<void> {
    const moving = (): Promise<number> => this.#seen.evaluate((seen) => seen.moving);
    await this.#session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const [movingBefore, before] = [await moving(), await this.#taskTime()];
    await act();
    await this.page.evaluate(rest);
    const spent = (await this.#taskTime()) - before;
    await this.#session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    if ((await moving()) > movingBefore) this.#busy += spent;
  }

  async timings(): Promise<Timings> {
    return { ...(await this.#seen.jsonValue()), busy: this.#busy };
  }

  /** Leaves out the work of answering this script. */
  async #taskTime(): Promise<number> {
    const { metrics } = await this.#session.send('Performance.getMetrics');
    const seconds = (metric: string): number =>
      metrics.find(({ name }) => name === metric)?.value ?? NaN;
    return 1000 * (seconds('TaskDuration') - seconds('DevToolsCommandDuration'));
  }
}
