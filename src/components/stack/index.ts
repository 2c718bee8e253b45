import { steppedKind } from '../kit/player/stepped-kind.ts';
import { compile, schema } from './compile.ts';
import { renderGuesses } from './guesses.ts';
import { layout } from './layout.ts';
import { narrate } from './narration.ts';

export const stack = steppedKind({
  name: 'stack',
  schema,
  compile,
  layout,
  narrate,
  footnote: renderGuesses,
  traits: {
    mayStandUpright: false,
    mayDropWords: true,
    previewStep: 'middle',
  },
});
