import type { Runner } from './types.ts';

/** The Linux task that reports hung tasks. */
export const WATCHDOG = 'khungtaskd';

/** Equal for two mentions of one thread, task or processor. */
export function keyOf({ kind, id }: Runner): string {
  return `${kind} ${id}`;
}

/** As its system writes it: `kworker/0:2:61`, `ffffb00000007080`, or a processor's number. */
export function idOf({ kind, id, name }: Runner): string {
  return kind === 'task' && name ? `${name}:${id}` : id;
}

/** Such as `task brewd:77 on processor 2`, or `thread ffffb00000007080 of tea.exe`. */
export function labelOf(runner: Runner): string {
  const { kind, name, processor } = runner;
  const program = kind === 'thread' && name ? ` of ${name}` : '';
  const where = processor === undefined ? '' : ` on processor ${processor}`;
  return `${kind} ${idOf(runner)}${program}${where}`;
}
