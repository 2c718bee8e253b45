const ACTOR_HUES = ['actor1', 'actor2', 'actor3', 'actor4', 'actor5'] as const;

/** The colours that have a matching `-wash` for backgrounds. */
export const HUES = [...ACTOR_HUES, 'fault', 'time', 'focus'] as const;

export type Hue = (typeof HUES)[number];

export function isHue(name: string): name is Hue {
  return HUES.includes(name as Hue);
}

export function actorHue(lane: number): Hue {
  return ACTOR_HUES[lane % ACTOR_HUES.length] ?? 'actor1';
}
