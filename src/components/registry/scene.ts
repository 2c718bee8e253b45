import type { NamedSteps } from '../kit/player/scene.ts';
import type * as kinds from './kinds.ts';

export type KindName = keyof typeof kinds;
export type Scenes = {
  [Name in KindName]: ReturnType<ReturnType<(typeof kinds)[Name]>['compile']>;
};

/** Any figure, compiled to pure data. */
export type Scene = Scenes[KindName];

export type SteppedName = Extract<Scene, { views: unknown }>['kind'];
export type DataOf = { [Name in SteppedName]: Scenes[Name]['data'] };

/** Mapped over the names, so that TypeScript can pair a scene's data with its own kind's code. */
export type SteppedScene<Name extends SteppedName = SteppedName> = {
  [Each in Name]: NamedSteps<Each, DataOf[Each]>;
}[Name];

export function isStepped(scene: Scene): scene is SteppedScene {
  return 'views' in scene;
}

export function isEmbeddable(scene: Scene): boolean {
  return isStepped(scene) || scene.kind === 'playground' || scene.kind === 'gdb';
}

export function embedPath(slug: string, id: string): string {
  return `/embed/${slug}/${id}/`;
}
