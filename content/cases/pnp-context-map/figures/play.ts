import { playground } from '#figures';

const [ACCEPT, REFUSE] = ['callback.answer:accept', 'callback.answer:refuse'];
const PATIENT = { client: ['stays', 'leaves'] };
const IMPATIENT = { client: ['timeout'] };

export default playground({
  goal: 'make the worker fault as it unlinks a context.',
  rows: ['context 1', 'context 2', 'in the map'],
  safeBecause: [
    {
      made: ['timer.expire'],
      why: 'The wait gave up, but by luck the worker had finished with the client before the map was freed.',
      always: [[{ as: 'let it go' }, 'leaver.clean']],
    },
    {
      setup: { card: 'restart' },
      why: 'The card withdrew its port before announcing it again, so the map never met a GUID that it already had.',
      always: [{ as: 'withdraw' }],
      never: [{ as: 'map declines' }],
    },
    {
      made: [REFUSE],
      why: 'The client refused the first offer, so context 1 left the map. The repeated GUID had nothing to clash with.',
      always: [[{ as: 'refuse 1st' }, { as: 'unlink', frees: 'context 1' }]],
      never: [{ as: 'map declines' }],
    },
    {
      why: 'The client left before the worker reached the repeated GUID.',
      always: [[{ as: 'let it go' }, { as: 'skip job' }]],
      never: [['worker.insert', 'worker.insert']],
    },
  ],
  turningPoints: [
    {
      label: 'the card repeats the GUID',
      moves: ['card.announce'],
      as: 'repeat GUID',
      setup: PATIENT,
    },
    { label: 'the first offer is refused', moves: [REFUSE], as: 'refuse 1st', setup: PATIENT },
    { label: 'the first offer is accepted', moves: [ACCEPT], as: 'accept 1st', setup: PATIENT },
    {
      label: 'the map declines context 2',
      moves: ['worker.insert'],
      as: 'map declines',
      opens: true,
    },
    { label: 'the second offer is refused', moves: [REFUSE], as: 'refuse 2nd', setup: PATIENT },
    {
      label: 'the worker lets the client go',
      moves: ['worker.take'],
      as: 'let it go',
      setup: IMPATIENT,
    },
    { label: 'the wait gives up', moves: ['timer.expire'], opens: true, setup: IMPATIENT },
    { label: 'the map is freed', moves: ['leaver.clean'], setup: IMPATIENT },
  ],
  fixes: {
    lock: {
      label: 'Put a lock around the map',
      changes: ['lockMap'],
      why: 'A lock keeps other threads out. Here the worker makes both contexts itself.',
    },
    'check-insert': {
      label: 'Drop a context that the map declines',
      changes: ['checkInsert'],
      why: 'This cures our favoured story. But a client that tires of waiting still frees memory under the worker.',
    },
    'null-check': {
      label: 'Unlink only if the context has links',
      changes: ['skipNull'],
      why: 'A refusal is now harmless. But if the client accepts context 2, the map does not hold it, so it is lost.',
    },
    'check-and-wait': {
      label: 'Drop a declined context, and remove the time limit',
      changes: ['checkInsert', 'waitForever'],
      right: true,
      why: 'Every context on offer is really in the map, and the map outlives the callback.',
    },
    'reject-and-wait': {
      label: 'Ignore a card that repeats itself, and remove the time limit',
      changes: ['rejectSecond', 'waitForever'],
      why: 'That stops one source of repeated GUIDs. A second card can bring the same GUID, and the worker still trusts the insert.',
    },
    'remove-by-id': {
      label: 'Remove by GUID, not by item',
      changes: ['removeById'],
      why: 'The GUID finds context 1, so a refusal unlinks one context and frees the other. An accepted context 2 is still lost.',
    },
  },
});
