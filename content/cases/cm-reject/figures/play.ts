import { playground } from '#figures';

export default playground({
  goal: 'crash the server with a reject that matches no connection.',
  safeBecause: [
    {
      made: ['server.process'],
      why: 'The reject found its connection, so the handler never entered the clean-up.',
      always: [{ as: 'find: match' }],
      never: ['server.unlock'],
    },
    {
      made: ['timer.expire'],
      why: 'The asker had to ask again, but it got an answer before it gave up. It sent no reject.',
      always: [[{ as: 'retry' }, { as: 'read answer' }]],
      never: [{ as: 'give up' }],
    },
    {
      why: 'The answer came in time. The asker sent no reject, so the handler never ran.',
      always: [{ as: 'read answer' }],
      never: ['timer.expire', 'server.find'],
    },
  ],
  turningPoints: [
    { label: 'the server answers', moves: ['server.receive'], as: 'refuse' },
    { label: 'the server is frozen', moves: ['debugger.freeze'], opens: true },
    { label: 'the server is thawed', moves: ['debugger.thaw'] },
    { label: 'the asker asks again', moves: ['timer.expire'], as: 'retry' },
    { label: 'the asker gives up', moves: ['timer.expire'], as: 'give up' },
  ],
  fixes: {
    'callee-check': {
      label: 'Return on null, inside `__process_rej`',
      changes: ['calleeChecksNull'],
      why: 'That only leaves `__process_rej`. The handler goes on to its last line, and unlocks again.',
    },
    'delete-assertion': {
      label: 'Delete the assertion',
      changes: ['deleteAssertion'],
      why: 'The null still arrives. Now the first sign of it is the crash itself.',
    },
    return: {
      label: 'Return after `AL_EXIT`',
      changes: ['addReturn'],
      right: true,
      why: 'However the handler got into the clean-up, it now leaves from there, whatever `p_cep` holds.',
    },
    'caller-check': {
      label: 'Return on null, before the call',
      changes: ['callerChecksNull'],
      why: 'A stray reject enters the clean-up with a real connection. It passes your test, but its message has been given back.',
    },
    retries: {
      label: 'Let the asker retry for longer',
      changes: ['moreRetries'],
      why: 'The pause only has to be longer. The handler is as it was.',
    },
  },
});
