import type { Lesson } from '../../lesson/compile.ts';

/** The functions in a lesson's stacks. They stand only in pictures, which are not indexed. */
export function symbolsIn({ scenes }: Lesson): string[] {
  const stacks = Object.values(scenes).filter((scene) => scene.kind === 'stack');
  return [...new Set(stacks.flatMap(({ data }) => data.frames.map(({ name }) => name)))];
}
