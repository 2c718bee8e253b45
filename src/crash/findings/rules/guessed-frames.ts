import { leadUnless } from '../../base/finding.ts';
import { counted } from '../../base/numbers.ts';
import type { Rule } from '../evidence/index.ts';

const WHY = {
  linux: 'A code address found on the stack may be left over from a call that had already returned',
  windows: 'The debugger warned that the frames from there on may be wrong',
};

export const guessedFrames: Rule = ({ stacks, platform, isScan, incident }) => {
  if (stacks.some(({ mixed }) => mixed)) {
    return {
      kind: 'guessed-frames',
      statement:
        'Two traces seem to have been printed at once, so any row may belong to the other.',
      working: ['A kernel built with `CONFIG_PRINTK_CALLER` tags each line with who printed it'],
      next: null,
      lead: true,
    };
  }
  if (isScan) {
    return {
      kind: 'guessed-frames',
      statement:
        'The trace is a list of the code addresses on the stack, and not a chain of calls.',
      working: [WHY.linux],
      next: null,
      // With no release to go by, only the trace's look dates it.
      ...leadUnless(Boolean(incident?.release)),
    };
  }
  const frames = stacks.flatMap((stack) => stack.frames);
  const guesses = frames.filter(({ reliable }) => !reliable).length;
  if (guesses === 0) return null;
  return {
    kind: 'guessed-frames',
    statement: `The unwinder is not sure of the ${counted(guesses, 'frame')} ${platform === 'linux' ? 'marked `?`' : 'below its warning'}, out of ${frames.length}.`,
    working: [WHY[platform]],
    next: null,
  };
};
