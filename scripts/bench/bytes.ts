import { discoverPages, isCasePage } from '../../tests/support/discover.ts';
import { BUDGETS, weigh, type Weights } from '../../tests/support/weight.ts';
import { onSite } from '../served.ts';
import { note, type Row } from './table.ts';

const MEASURES: [keyof Weights, string][] = [
  ['scriptAtFirst', 'Gzipped JavaScript of any case, before scrolling'],
  ['scriptAfterUse', 'The same after using every figure but a debugger'],
  ['debugger', 'A debugger: its code and its recording'],
  ['firstLoad', 'Whole first load, gzipped, with fonts'],
];

export function benchBytes(): Promise<Row[]> {
  return onSite(async (open) => {
    const all: Weights[] = [];
    for (const { path, figures } of discoverPages().filter(isCasePage)) {
      await using page = await open();
      const weights = await weigh(page, path, figures);
      note(`${path} ${Object.values(weights).join(', ')}`);
      all.push(weights);
    }
    return MEASURES.map(([key, measure]) => {
      const most = Math.max(...all.map((weights) => weights[key]));
      return {
        measure,
        target: `${BUDGETS[key] / 1000} KB`,
        measured: `${(most / 1000).toFixed(1)} KB`,
        holds: most <= BUDGETS[key],
      };
    });
  });
}
