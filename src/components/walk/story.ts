/** The steps and their captions. They are written from the bytes, which each recording changes. */
import type { Recording } from '../kit/labs/recording.ts';
import type { Step } from '../kit/player/scene.ts';
import { counted } from '../kit/words/counted.ts';
import type { Role, WalkData, WalkStep } from './scene.ts';
import { tailOf } from './shown.ts';

type Told = Step & WalkStep;

export function storyOf(
  { start, owners, slots }: Omit<WalkData, 'steps'>,
  stack: Recording['stack'],
): Told[] {
  const indexesOf = (role: Role): number[] =>
    slots.flatMap((slot, index) => (slot.role === role ? index : []));
  const [links, stale] = [indexesOf('link'), indexesOf('stale')];
  const pairs = (from: number, to?: number): number[] =>
    links.slice(from, to).flatMap((link) => [link, link + 1]);
  const walking = (hops: number, lit: number[], caption: string): Told => ({
    hops,
    scanned: false,
    lit,
    caption,
  });
  const scanning = (lit: number[], caption: string): Told => ({
    ...walking(links.length, lit, caption),
    scanned: true,
  });
  const examples = stale.map((index) => {
    const { value, frame = 0 } = slots[index] ?? {};
    const symbol = stack.words.find((word) => word.value === value)?.symbol ?? '';
    const [target, offset] = symbol.split('+');
    return { index, target, isStart: offset === '0x0', owner: owners[frame] };
  });
  // KASAN's own functions would need explaining, and one that owns a frame has not returned.
  const leftover = examples.find(
    ({ isStart, target = '' }) => !isStart && !target.includes('kasan') && !owners.includes(target),
  );
  const pointer = examples.find(({ isStart }) => isStart);

  return [
    walking(
      0,
      [],
      `Our driver has [faulted]{fault} in \`${owners[0]}\`. Here are some words of its real stack, newest on top. They look alike, so we need a place to start.`,
    ),
    walking(
      1,
      pairs(0, 1),
      `\`rbp\` ends in \`${tailOf(start)}\`. Go there, and find [a pair]{focus}: a saved \`rbp\`, and a return address inside \`${owners[1]}\`. **That is the trace's first plain row.**`,
    ),
    walking(
      2,
      [...links.slice(0, 1), ...pairs(1, 2)],
      `That saved \`rbp\` ends in \`${tailOf(slots[links[0] ?? 0]?.value ?? '')}\`, the address of [the next pair]{focus}. Its return address is inside \`${owners[2]}\`: the second plain row.`,
    ),
    walking(
      links.length,
      pairs(2),
      `Follow [the chain]{focus} to \`${owners.at(-1)}\`, where the thread began and the chain ends. Its ${links.length} return addresses are **the plain rows**.`,
    ),
    scanning(
      stale,
      `Linux also reads all the words between the pairs. [${counted(stale.length, 'more word')}]{focus} here point into code. The chain does not confirm them, so **each gets a \`?\`**.`,
    ),
    leftover && {
      ...scanning(
        [leftover.index],
        `[This one]{focus} is a stale return address. \`${leftover.target}\` ran and returned earlier, and \`${leftover.owner}\` has not written over the word since.`,
      ),
      claim: 'inferred' as const,
    },
    pointer && {
      ...scanning(
        [pointer.index],
        `[This one]{focus} is a pointer to the start of \`${pointer.target}\`. Linux takes it for a return address, and so names the function that ends there. The sign is **an offset equal to the size**.`,
      ),
      claim: 'derived' as const,
    },
  ].filter((step) => step !== undefined);
}
