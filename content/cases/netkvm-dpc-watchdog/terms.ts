import { terms } from '#figures';

const lesson = '/cases/netkvm-dpc-watchdog/';

export default terms({
  watchdog: {
    term: 'Watchdog',
    definition:
      'A timer that raises the alarm when something takes too long. Windows times each DPC, and stops with bugcheck `0x133` if one overruns. The report shows who was late, which need not be who is to blame.',
    lesson,
  },
  ndis: {
    term: 'NDIS',
    definition:
      'Network Driver Interface Specification: the layer of Windows just above a network driver. It gives the driver packets to send, and must get each one back.',
  },
  iscsi: {
    term: 'iSCSI',
    definition:
      'A way to use a disk over a network. Each read or write becomes packets. Windows’ driver for it is `msiscsi`.',
  },
  nmi: {
    term: 'NMI',
    definition:
      'Non-maskable interrupt: one that no code can hold off. Sending one to a frozen machine is a way to make it write a dump.',
  },
});
