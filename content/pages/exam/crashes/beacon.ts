import type { ExamQuestion } from '#figures';

export const beacon: ExamQuestion = {
  lab: 'beacon',
  about:
    'This driver keeps a table of the radio tags in a warehouse. Antennas report what they hear, and a sweep drops the tags that have grown faint.',
  lines: ['table_add(beacon, tag);', { after: 'table_add(beacon, tag);', text: 'return tag' }],
  causes: {
    twice: {
      text: 'Two antennas share one tag, so the sweep unlinks it a second time.',
      why: '`list_del` leaves poison in both links, and these are null. Each antenna has a tag of its own.',
    },
    head: {
      text: 'The tag was added to a bucket whose head had never been set up.',
      why: '`beacon_init` sets up every bucket, and the search would have faulted on a null head.',
    },
    outside: {
      text: 'The sweep unlinks a tag that was never put in any of the buckets.',
      why: 'Both links are still as `kzalloc` left them. The table has another tag with this address.',
      right: true,
    },
    neighbour: {
      text: 'Unlinking the tag before it, in the same bucket, cleared its links.',
      why: 'An unlink joins its neighbours to each other, and never writes null. That tag was in another bucket, too.',
    },
  },
  fixes: {
    skip: {
      text: 'Skip the call of `list_del` if the tag’s links are null.',
      why: 'The report goes, but `tags` is lowered for a tag that it never counted.',
    },
    init: {
      text: 'Call `INIT_LIST_HEAD` on the node of each new tag.',
      why: 'The unlink becomes harmless, but `tags` still falls once too often.',
    },
    refuse: {
      text: 'Free a new tag whose address is taken, and return null.',
      why: 'An antenna then keeps only tags that are in the table.',
      right: true,
    },
    share: {
      text: 'Return the table’s older tag in place of the new one.',
      why: 'Two antennas would keep one tag, and the second would use it after the first had freed it.',
    },
  },
  why: '`table_add` leaves a tag out if the table already has its address, and says so by returning the older one. `beacon_heard` ignores that, and hands out a tag that is in no list. Nothing fails until the sweep tries to unlink it, by which time the function at fault is on no stack.',
  proof: [
    {
      frame: 'beacon_lost',
      commands: ['print *tag'],
      shows: /next = (0x0),\s+prev = 0x0\b/,
      note: 'The links are null and not poison, so this tag was never in a list.',
    },
    {
      commands: ['print *seen[0]'],
      shows: /next = 0xffff[^]*antenna = (1),/,
      note: 'Antenna 1 heard the same address first, and its tag is the one in the table.',
    },
  ],
  revisit: {
    report: 'nullblk-poll-timeout',
    mistake: 'pnp-context-map',
    skill: 'work back from null links to the insert that never happened',
  },
};
