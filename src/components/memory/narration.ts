import type { Position } from '../../drawing/picture.ts';
import {
  described,
  fresh,
  listed,
  narration,
  quote,
  type Narration,
} from '../kit/words/narration.ts';
import { visible } from './geometry.ts';
import type { MemoryField, MemoryData, ObjectState } from './scene.ts';

const LOOKS: Partial<Record<ObjectState, string>> = {
  freed: 'hatched as freed',
  foreign: 'someone else’s memory',
  inferred: 'dashed as inferred',
};

export function narrate({ steps }: MemoryData, { step }: Position): Narration {
  const { objects: all = [], pointers = [], access } = steps[step] ?? {};
  const objects = visible(all);
  const before = steps[step - 1];
  const nameOf = (name: string): string => {
    const owner = all.find(({ id }) => name === id || name.startsWith(`${id}.`));
    const field = owner?.fields.find(({ id }) => id === name);
    return `${field ? `${field.name} in ` : ''}${quote(owner?.label ?? name)}`;
  };
  const holding = ({ id, name, value, bytes }: MemoryField): string => {
    const first = all.flatMap(({ fields }) => fields).find((field) => field.id === bytes);
    const shared = bytes === id ? '' : ` (the same bytes as ${first?.name})`;
    return `${name}${shared}${value && ` = ${value}`}`;
  };
  const lands =
    access && `${access.bad ? 'red' : 'blue'} frame on ${nameOf(access.at)}: ${access.label}.`;
  return narration(
    [
      'Structs in memory.',
      ...objects.map(
        ({ label, note, state, fields }) =>
          `${described(label, note, LOOKS[state])}: ${fields.map(holding).join(', ')}.`,
      ),
      lands && `A ${lands}`,
    ],
    [
      ...objects.map(({ id, label, note, state, fields }) => {
        const old = before?.objects.find((object) => object.id === id);
        if (old?.state !== state) return `Point at ${described(label, note, LOOKS[state])}.`;
        const changed = fresh(fields, old.fields).filter(
          (field) =>
            ['lit', 'fault'].includes(field.state) ||
            field.value !== old.fields.find((each) => each.id === field.id)?.value,
        );
        return (
          changed.length > 0 && `In ${quote(label)}, point at ${listed(changed.map(holding))}.`
        );
      }),
      ...fresh(pointers, before?.pointers)
        .filter(({ from, to }) =>
          [from, to].every((end) => objects.some(({ id }) => end.split('.')[0] === id)),
        )
        .map(({ from, to }) => `Follow the pointer from ${nameOf(from)} to ${nameOf(to)}.`),
      lands && `End on the ${lands}`,
    ],
  );
}
