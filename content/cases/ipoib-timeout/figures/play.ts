import { playground } from '#figures';

export default playground({
  goal: 'make the callback call through its bad pointer.',
  safeBecause: [
    {
      made: ['receive.answer'],
      why: 'The answer came back, so the callback took its success branch. In this model, that branch never calls through the pointer.',
      always: [{ as: 'answered' }],
      never: [{ as: 'give up' }, { as: 'log timeout' }, { as: 'mark as hung' }],
    },
    {
      setup: { logging: 'off', marking: 'off' },
      why: 'The request timed out, but with logging and marking off the callback never used the pointer.',
      always: [{ as: 'give up' }],
      never: [{ as: 'log timeout' }, { as: 'mark as hung' }],
    },
    {
      why: 'The request timed out, but the context was a real adapter, and it was still there when the callback used it.',
      always: [[{ as: 'give up' }, { uses: 'adapter' }, 'callback.finish']],
      never: [{ uses: 'record' }],
    },
  ],
  turningPoints: [
    { label: 'OpenSM answers', moves: ['directory.answer'] },
    { label: 'OpenSM dies', moves: ['death.die'], opens: true },
    { label: 'the adapter is freed', moves: ['remover.release'] },
    { label: 'the retries run out', moves: ['timer.expire'], as: 'give up' },
    {
      label: 'the callback logs it',
      moves: ['callback.log'],
      as: 'log timeout',
      setup: { marking: ['off'] },
    },
    {
      label: 'the callback marks the adapter',
      moves: ['callback.mark'],
      as: 'mark as hung',
      setup: { marking: ['on'] },
    },
  ],
  fixes: {
    'null-check': {
      label: 'Check p_ifc for null',
      changes: ['checkNull'],
      why: 'The check is itself the bad read, and `0x1a140007` would pass it.',
    },
    types: {
      label: 'Cast to the type that was passed',
      changes: ['matchTypes'],
      why: 'This cures our favoured story. But nothing keeps the adapter alive while the request waits.',
    },
    'delete-log': {
      label: 'Delete the log line',
      changes: ['deleteLog'],
      why: 'The pointer is as bad as before. The next line to use it fails instead.',
    },
    both: {
      label: 'Cast to the right type, and hold a reference',
      changes: ['matchTypes', 'holdReference'],
      right: true,
      why: 'The callback reaches a real adapter, and the reference keeps it alive until the callback is done.',
    },
    reference: {
      label: 'Hold a reference to the adapter',
      changes: ['holdReference'],
      why: 'It stops the adapter being freed. But dropping the reference goes through the wrongly cast pointer.',
    },
    retries: {
      label: 'Retry more times',
      changes: ['moreRetries'],
      why: 'A dead machine outlasts any number of retries.',
    },
  },
});
