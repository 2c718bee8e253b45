import { terms } from '#figures';

const lesson = '/cases/dokan-flush-hang/';

export default terms({
  eresource: {
    term: 'ERESOURCE',
    definition:
      'A Windows lock that one thread owns alone (exclusive) or several own together (shared). Its waiters sleep, but an owner can take it a second time. It records its owners, which `!locks` prints.',
    lesson,
  },
  fcb: {
    term: 'File control block',
    definition:
      "A Windows file system's record of one open file, FCB for short. Every thread that uses the file reaches the same one, and it leads to the file's locks.",
    lesson,
  },
  'cache-flush': {
    term: 'Cache flush',
    definition:
      'Writing out those pages of a file that have changed in memory. A Windows file system asks for one with `CcFlushCache`.',
    lesson,
  },
  'mapped-file': {
    term: 'Mapped file',
    definition:
      "A file whose contents appear in a program's memory, so that the program reads and changes it through pointers.",
  },
});
