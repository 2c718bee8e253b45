/** Authors tend to list the right answer third, so the build chooses its position. */

function hash(text: string): number {
  let value = 7;
  for (let index = 0; index < text.length; index++)
    value = (value * 31 + text.charCodeAt(index)) % 65521;
  return value;
}

/**
 * Puts each right option at an index that `seed` decides, so every build gives the same order. The
 * wrong ones keep the author's order. `avoid` is an index not to use.
 */
export function scatter<Option>(
  options: readonly Option[],
  isRight: (option: Option) => boolean,
  seed: string,
  avoid?: number,
): Option[] {
  return options.filter(isRight).reduce(
    (ordered, right) => {
      const indexes = [...ordered.keys(), ordered.length].filter((index) => index !== avoid);
      return ordered.toSpliced(indexes[hash(seed) % indexes.length] ?? 0, 0, right);
    },
    options.filter((option) => !isRight(option)),
  );
}
