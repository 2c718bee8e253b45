/** Says how to read the bars. None of it claims more than the trace prints. */
import type { Scale } from './bars-scale.ts';
import type { StackData, StackFrame } from './scene.ts';

const SCALES: Record<Scale, string> = {
  linear: ', to scale.',
  root: ': twice as long is four times the bytes.',
  rough: ', not to scale.',
};

export function legendOf(data: StackData, scale: Scale): string {
  const { frames, reconstructed, modelled, scan } = data;
  if (modelled) return 'Each bar is a function of our model. The newest is on top.';
  if (reconstructed) return 'We have no trace. Dashed functions are reconstructed.';
  const places = frames.flatMap(({ place }) => place ?? []);
  const doubt = scan && 'A stack scan: any dashed row may be stale.';
  if (places.length === 0)
    return doubt || 'No offset into a function is known, so all bars are alike.';
  const hasSizes = places.some(({ size }) => size);
  const code = hasSizes ? 'code' : 'code as far as its offset';
  const dots =
    hasSizes && places.length < frames.length
      ? 'A dot is where it stood; with none, the size is unknown.'
      : 'The dot is where it stood.';
  return `Each function’s ${code}${SCALES[scale]} ${doubt || dots}`;
}

/** What a frame's offset and size mean, fullest first. */
export function readingsOf({ place, link, aside, inline, dashed, size }: StackFrame): string[] {
  if (aside) return ['A guess: never called or returned to', 'A guess'];
  if (inline) return ['Its code lies inside its caller'];
  if (!place) return size ? [`Its frame takes ${size} bytes of stack`] : [];
  const [offset, whole] = [place.offset, place.size].map((bytes) => bytes?.toLocaleString('en'));
  const byte = `byte ${offset}${whole ? ` of ${whole}` : ''}`;
  if (link === 'call' && whole)
    return [
      `${offset} of its ${whole} bytes lie before the return address`,
      `Returns to ${byte}`,
      byte,
    ];
  return [
    `${dashed ? 'The address is' : 'It stood'} at ${byte}${whole ? '' : '. Its size is unknown'}`,
    byte,
  ];
}
