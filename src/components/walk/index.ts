import { steppedKind } from '../kit/player/stepped-kind.ts';
import { compile, schema } from './compile.ts';
import { layout } from './layout.ts';
import { narrate } from './narration.ts';

export const walk = steppedKind({
  name: 'walk',
  schema,
  compile,
  layout,
  narrate,
  traits: { mayStandUpright: true, mayDropWords: true, previewStep: 'last' },
});
