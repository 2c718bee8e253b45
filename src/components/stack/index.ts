import { steppedKind } from '../kit/player/stepped-kind.ts';
import { compile, schema } from './compile.ts';
import { layout } from './layout.ts';
import { narrate } from './narration.ts';

export const stack = steppedKind({
  name: 'stack',
  schema,
  compile,
  layout,
  narrate,
  traits: {
    sameWhenNarrow: false,
    mayStandUpright: false,
    mayDropWords: true,
    previewStep: 'middle',
  },
});
