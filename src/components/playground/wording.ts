import { variantOf, type Model, type Setup } from '../../model/index.ts';
import type { SetupAndFix } from './run.ts';

/** The most switches that a caption can name and still fit on a phone. */
const MOST_SWITCHES = 2;

/** What the reader is trying to cause. A kernel that warns, hangs or reads freed memory need not crash. */
export function troubleIn({ reported }: Model): string {
  if (!reported) return 'failure';
  if (reported.kind === 'freed') return 'use after free';
  return reported.kind === 'warning' || reported.kind === 'deadlock' ? reported.kind : 'crash';
}

/** The switches that differ from `from`, or else from the usual set-up, as the controls word them. */
export function switchesChanged(
  model: Model,
  setup: Setup,
  from = variantOf(model).setup,
): string[] {
  return Object.entries(model.switches ?? {})
    .filter(([id]) => setup[id] !== from[id])
    .map(([id, { label, options }]) => `“${label}: ${options[setup[id] ?? '']}”`);
}

/** Says how a replay differs from what the reader chose. Empty if it does not. */
export function departure(model: Model, replayed: SetupAndFix, own: SetupAndFix): string {
  const switches = switchesChanged(model, replayed.setup, own.setup);
  const named = switches.length > MOST_SWITCHES ? '' : ` to ${switches.join(' and ')}`;
  const changes = [
    switches.length > 0 && `changes the set-up${named}`,
    replayed.fix !== own.fix && 'drops your fix',
  ];
  const said = changes.filter(Boolean).join(', and ');
  return said && `This replay ${said}. **Reset** brings yours back.`;
}
