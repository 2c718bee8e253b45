/** Finds the moves that the explorer adds to a story, and that its author may not expect. */
import { matchesMove, type Trace } from '../../model/index.ts';
import type { Slip } from '../kit/player/scene.ts';
import { beatEnds, type Story } from './story.ts';

/**
 * A beat is meant to skip the lines of the actors that it names, and a hidden move is not drawn.
 * So a slip is a drawn move of any other actor.
 */
export function slipsOf(story: Story, { steps }: Trace): Slip[] {
  const moves = steps.map(({ move }) => move);
  const ends = beatEnds(story, moves);
  return story.beats.flatMap(({ through }, beat) => {
    const played = steps.slice(ends[beat - 1] ?? 0, ends[beat]);
    const lanes = new Set<string>();
    let named = 0;
    let lastNamed = -1;
    played.forEach(({ move, lane }, index) => {
      const waypoint = through[named];
      if (waypoint === undefined || !matchesMove(waypoint, move)) return;
      lanes.add(lane);
      named++;
      lastNamed = index;
    });
    // A run that names no move is played whole, on purpose.
    if (named === 0) return [];
    return [played.slice(0, lastNamed), played.slice(lastNamed + 1)].flatMap((part, side) => {
      const slipped = part
        .filter(({ lane }) => !lanes.has(lane))
        .map(({ move }) => move)
        .filter((move) => !story.hide.some((hidden) => matchesMove(hidden, move)));
      return slipped.length > 0
        ? { view: story.id, step: beat, moves: slipped, trailing: side > 0 }
        : [];
    });
  });
}
