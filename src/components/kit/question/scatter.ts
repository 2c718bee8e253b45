/** Authors tend to list the right answer third, so the build chooses its place. */

function hash(text: string): number {
  let value = 7;
  for (let index = 0; index < text.length; index++)
    value = (value * 31 + text.charCodeAt(index)) % 65521;
  return value;
}

/**
 * Puts each right choice at a place that `seed` decides, so every build gives the same order. The
 * wrong ones keep the author's order. `avoid` is a place to pass over.
 */
export function scatter<Choice>(
  choices: readonly Choice[],
  isRight: (choice: Choice) => boolean,
  seed: string,
  avoid?: number,
): Choice[] {
  return choices.filter(isRight).reduce(
    (placed, right) => {
      const places = [...placed.keys(), placed.length].filter((place) => place !== avoid);
      return placed.toSpliced(places[hash(seed) % places.length] ?? 0, 0, right);
    },
    choices.filter((choice) => !isRight(choice)),
  );
}
