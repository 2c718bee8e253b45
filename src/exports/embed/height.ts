import { heightFor } from '../../features/full-screen/arrangement.ts';
import { fit, measurer } from '../../features/full-screen/fit.ts';
import { onHostMessage, tellHost } from './host.ts';
import { asksForHeight, heightMessages } from './messages.ts';

/** Smaller changes of width are ignored: a new height can toggle the host's scrollbar, and loop. */
const SCROLLBAR = 24;

export function reportHeight(figure: HTMLElement): void {
  let reportedAt = -Infinity;
  const report = (): void => {
    if (innerWidth === 0 || document.fullscreenElement) return;
    reportedAt = innerWidth;
    const height = heightFor(innerWidth, measurer(figure));
    fit(figure);
    heightMessages(height, location.href).forEach(tellHost);
  };
  addEventListener('resize', () => {
    if (Math.abs(innerWidth - reportedAt) > SCROLLBAR) report();
  });
  onHostMessage((data) => {
    if (asksForHeight(data)) report();
  });
  void document.fonts.ready.then(report);
}
