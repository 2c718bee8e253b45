import { terms } from '#figures';

export default terms({
  polling: {
    term: 'Polling',
    definition:
      'Asking a device again and again whether it has finished, in place of waiting for its interrupt. Finished work stays uncollected until someone asks.',
  },
  union: {
    term: 'Union',
    definition:
      'In C, fields that lie in the same bytes, so that a write to one changes the others. Nothing records which of them is in use.',
  },
  'list-node': {
    term: 'List node',
    definition:
      'Two pointers, `next` and `prev`, that Linux puts inside an object to link it into a ring. Each points at another node, and the head of the list is a node too. The type is `struct list_head`.',
  },
});
