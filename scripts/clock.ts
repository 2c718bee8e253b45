import type { Page } from '@playwright/test';

/** Runs in the page. Holds each new Web Animation to the time that scripts see. */
function tieAnimationsToClock(): void {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...settings) {
    const animation = animate.apply(this, settings);
    const start = performance.now();
    const follow = (): void => {
      if (animation.playState === 'idle') return;
      animation.pause();
      animation.currentTime = performance.now() - start;
      requestAnimationFrame(follow);
    };
    queueMicrotask(follow);
    return animation;
  };
}

/** Playwright's fake clock, which by itself would let a picture's motion run on in real time. */
export async function installClock(page: Page): Promise<void> {
  await page.clock.install();
  await page.addInitScript(tieAnimationsToClock);
}
