import { terms } from '#figures';

const lesson = '/primers/first-day/';

export default terms({
  'page-file': {
    term: 'Page file',
    definition:
      'Disk space that Windows uses as spare memory. At a crash the dump is written there first, so it must be large enough.',
    lesson,
  },
  minidump: {
    term: 'Minidump',
    definition:
      "Windows' smallest kind of dump. It holds the stop code, the stack that crashed and the list of drivers, but little other memory.",
    lesson,
  },
  'serial-console': {
    term: 'Serial console',
    definition:
      'A serial port to which the kernel prints its log, so that another machine can record it up to the moment of a crash.',
    lesson,
  },
  pstore: {
    term: 'pstore',
    definition:
      "Persistent store: Linux's way of leaving the end of its log where a restart will not wipe it, such as in the firmware's storage.",
    lesson,
  },
  kdump: {
    term: 'kdump',
    definition:
      "Linux's way of making a dump. A panic starts a second kernel, which saves the memory of the first as a file called a vmcore.",
    lesson,
  },
  'debug-information': {
    term: 'Debug information',
    definition:
      "The compiler's notes on one build: which source line each instruction came from, and how each struct is laid out.",
    lesson,
  },
  pdb: {
    term: 'PDB',
    definition:
      'The file, ending in `.pdb`, that holds the symbols and debug information for one build of a Windows driver or program.',
    lesson,
  },
  'symbol-path': {
    term: 'Symbol path',
    definition: 'The list of folders and servers in which WinDbg looks for PDB files.',
    lesson,
  },
});
