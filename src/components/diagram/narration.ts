import type { Position } from '../../drawing/picture.ts';
import {
  described,
  fresh,
  listed,
  narration,
  quote,
  type Narration,
} from '../kit/words/narration.ts';
import type { DiagramArrow, DiagramData, DiagramNode } from './compile.ts';

const LOOKS: Partial<Record<DiagramNode['state'], string>> = {
  lit: 'lit',
  fault: 'red',
  frozen: 'hatched as frozen',
  inferred: 'dashed as inferred',
};

function isShown({ state }: DiagramNode): boolean {
  return state !== 'hidden';
}

export function narrate({ steps }: DiagramData, { step }: Position): Narration {
  const { nodes = [], arrows = [], centre } = steps[step] ?? {};
  const before = steps[step - 1];
  const box = ({ label, detail, state }: DiagramNode): string =>
    described(label, detail, LOOKS[state]);
  const nameOf = (id: string): string => quote(nodes.find((node) => node.id === id)?.label ?? id);
  const route = ({ from, to, label, detail, lost }: DiagramArrow): string =>
    `${label && `${described(label, detail)} `}from ${nameOf(from)} to ${nameOf(to)}${lost ? ', which is lost' : ''}`;
  const changed = fresh(nodes, before?.nodes).filter(isShown);
  return narration(
    [
      `A diagram of ${listed(nodes.filter(isShown).map(box))}.`,
      ...arrows.map((arrow) => `An arrow ${route(arrow)}.`),
      centre !== undefined && `In the middle: ${quote(centre.label)}.`,
    ],
    [
      changed.length > 0 && `Point at ${listed(changed.map(box))}.`,
      ...fresh(arrows, before?.arrows).map((arrow) => `Follow the arrow ${route(arrow)}.`),
    ],
  );
}
