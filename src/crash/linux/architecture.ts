import { classifier, startingWith } from '../base/patterns.ts';
import type { Architecture } from '../base/types.ts';

const X64 = startingWith(
  /RIP[: ]|R[AS][XP]: |\[exception RIP/, // RAX: 0000000000000000
  /BUG: unable to handle page fault for address: \w{16}/,
  /(?:\[<\w+>\] )?(?:entry_SYSCALL_64|do_syscall_64|__x64_sys)/, // do_syscall_64+0x5b/0x110
  /<[0-9a-f]{16}>\{/, // <ffffffff8010a1b2>{pour+33}
);

/** Registers, titles and entry points that only one processor has. */
const SIGNS: [Architecture, RegExp][] = [
  ['x64', X64],
  ['x86', /^(?:EIP[: ]|(?:EAX|eax): |(?:\[<\w+>\] )?(?:sysenter_past_esp|entry_INT80_32))/],
  [
    'arm64',
    /^(?:pstate: |[xX]29 ?: |ESR = |el[01][th]?_(?:64_)?(?:sync|svc|irq)|__arm64_sys|.* \(P\)$)/,
  ],
  ['arm', /^(?:pc : .* psr: |\[<\w{8}>\] \(.*\) from \[<|[\w.]+ from [\w.]+\+0x)/],
  ['powerpc', /^(?:NIP[: ]|GPR00|\[\w{8,16}\] \[[0-9a-fA-F]{8,16}\])/],
  ['mips', /^(?:\$ [048] +: |Cause : \w+ \(ExcCode|BadVA : |CPU \d+ Unable .* epc == )/],
  ['s390', /^(?:Krnl (?:PSW|GPRS)|Last Breaking-Event)/],
  ['loongarch', /^(?:(?:ERA|CRMD): |CPU \d+ Unable .* era == )/],
  ['riscv', /^(?:s?epc ?: .* ra ?: |s?status: \w+ s?badaddr: )/],
];

export const architectureOf = classifier(SIGNS);
