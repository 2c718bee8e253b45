import { flow } from '#figures';
import { CLEANED, code, LOOK_UP, watch } from '../sketch.ts';

export default flow({
  title: 'One reject goes through the handler',
  code,
  watch,
  views: [
    {
      id: 'written',
      label: 'As written',
      steps: [
        {
          through: LOOK_UP,
          set: { 'the lock': 'held' },
          caption:
            'The handler takes the lock and looks for the connection. There is none, so `p_cep` is null.',
        },
        {
          through: ['if (!p_cep)', 'err2:'],
          caption:
            'It is ready for that, and [jumps]{focus} to the clean-up. Notice where `err2` is: **inside the `if` block**.',
        },
        {
          through: ['unlock();#1', 'err1:', 'ib_put_mad'],
          set: CLEANED,
          caption:
            'It releases the lock and gives the message back. So far, all is as it should be.',
        },
        {
          through: ['AL_EXIT'],
          caption:
            '`AL_EXIT` logs that the function is leaving. It does nothing else. **Which line runs next?**',
        },
        {
          through: ['}#1'],
          caption: 'This brace ends the `if`, not the function. Control falls out of the block.',
        },
        {
          through: ['__process_rej'],
          fault: 'assertion',
          caption:
            'It lands on the normal path with [a null connection]{fault}, no lock, and a message that it no longer owns.',
          claim: 'inferred',
        },
      ],
    },
    {
      id: 'found',
      label: 'A match',
      steps: [
        {
          through: LOOK_UP,
          set: { p_cep: 'a connection', 'the lock': 'held' },
          caption: 'Usually the handler finds the connection that the reject is about.',
        },
        {
          through: ['if (!p_cep)', 'wrong_sender', '__process_rej'],
          set: { 'the message': 'given back' },
          caption:
            'It [skips]{focus} the whole clean-up. `__process_rej` closes the connection and takes over the message.',
        },
        {
          through: ['unlock();#2'],
          set: { 'the lock': 'released' },
          caption: 'One lock, one unlock. No test that takes this path can find the bug.',
        },
      ],
    },
  ],
});
