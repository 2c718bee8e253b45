import { steppedKind } from '../kit/player/stepped-kind.ts';
import { compile, schema } from './compile.ts';
import { layout } from './layout.ts';
import { narrate } from './narration.ts';

export const waits = steppedKind({
  name: 'waits',
  schema,
  compile,
  layout,
  narrate,
  traits: {
    mayStandUpright: false,
    mayDropWords: false,
    previewStep: 'middle',
  },
});
