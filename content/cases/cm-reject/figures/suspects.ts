import { suspects } from '#figures';

export default suspects({
  question: 'Why was `__process_rej` called with a null connection?',
  suspects: {
    race: {
      name: 'Another processor destroyed the connection after the test.',
      for: 'Good when tested and bad when used is how a race looks.',
      against:
        '`p_cep` is a local variable, so no other processor would clear it. It would still hold the old address.',
      verdict: 'ruled out',
    },
    corruption: {
      name: 'The debugger or the network card overwrote the stack.',
      for: 'Both can write to memory, and both had just been busy.',
      against:
        'All seventeen frames unwind, and the word next to the null is still the right message. Nothing looks damaged.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    onwards: {
      name: 'The handler had no connection, and made the call anyway.',
      for: 'The report quotes the clean-up, and nothing in those lines leaves the function.',
      against: 'Only the name `AL_EXIT`. But that macro just writes to a log.',
      claim: 'reported',
      verdict: 'confirmed',
    },
    callee: {
      name: 'Null is allowed here, and the assertion is too strict.',
      for: 'The assertion is what stopped the machine.',
      against:
        'The function has nothing to work on without a connection, and a crash did follow the warning.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
  },
});
