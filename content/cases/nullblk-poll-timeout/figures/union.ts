import { memory } from '#figures';

const both = (value: string) =>
  ({ 'rq.next': { value, state: 'lit' }, 'rq.prev': { value, state: 'lit' } }) as const;

export default memory({
  title: 'Two fields in the same bytes',
  objects: {
    rq: {
      label: 'The request',
      note: 'its node is at …9548',
      column: 0,
      fields: {
        next: { offset: 0x48, name: 'queuelist.next' },
        batch: { offset: 0x48, name: 'rq_next', union: true, state: 'dim' },
        prev: { offset: 0x50, name: 'queuelist.prev' },
      },
    },
    oops: {
      label: 'The oops',
      note: 'what we must explain',
      column: 1,
      fields: {
        next: { name: 'next, in RCX', value: 'NULL' },
        prev: { name: 'prev, in RDX', value: '…9548' },
      },
    },
  },
  steps: [
    {
      caption:
        'The word at `0x48` has two names. While the request waits alone on `poll_list`, both words point at the head of that list.',
      fields: both('&poll_list'),
    },
    {
      caption:
        'The [poller]{actor1} moves it to its own list. Both words change, and neither matches the oops.',
      claim: 'source',
      fields: both('&mine'),
    },
    {
      caption:
        'The poller unlinks it, which points both words at the node. Now `prev` **matches**.',
      claim: 'source',
      fields: { ...both('…9548'), 'oops.prev': { state: 'lit' } },
    },
    {
      caption:
        'The poller adds it to an empty batch, which writes NULL to `rq_next`. That changes one word, and **both match**.',
      claim: 'source',
      fields: {
        'rq.next': { state: 'dim' },
        'rq.batch': { value: 'NULL', state: 'lit' },
        'oops.next': { state: 'lit' },
      },
      access: { at: 'rq.batch', label: 'written as rq_next' },
    },
    {
      caption:
        "The [worker]{actor2} reads the same bytes by their other name. It takes the batch's [NULL]{fault} for a list pointer.",
      claim: 'derived',
      fields: {
        'rq.next': { state: 'fault' },
        'rq.batch': { state: 'dim' },
        'oops.next': { state: 'fault' },
      },
      access: { at: 'rq.next', label: 'read as next', bad: true },
    },
  ],
});
