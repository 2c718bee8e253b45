import type { Draw, Position } from '../../drawing/picture.ts';
import type { Pictures, Traits } from '../kit/player/stepped-kind.ts';
import type { Narration } from '../kit/words/narration.ts';
import * as kinds from './kinds.ts';
import type { DataOf, SteppedName, SteppedScene } from './scene.ts';

const STEPPED: { [Name in SteppedName]: Pictures<DataOf[Name]> } = kinds;

export interface ScenePictures {
  draw: Draw;
  narrate: (position: Position) => Narration;
  traits: Traits;
}

/** A stepped kind's code, given one scene's data. */
export function picturesOf<Name extends SteppedName>(scene: SteppedScene<Name>): ScenePictures {
  const { layout, narrate, traits } = STEPPED[scene.kind];
  return {
    draw: (position, viewport) => layout(scene.data, position, viewport),
    narrate: (position) => narrate(scene.data, position),
    traits,
  };
}
