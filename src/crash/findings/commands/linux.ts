/** What to type next on Linux. The scripts are the kernel's own, and run in its build tree. */
import type { Next } from '../../base/finding.ts';
import { hex } from '../../base/numbers.ts';
import type { Architecture, CallSite } from '../../base/types.ts';
import type { Evidence } from '../evidence/index.ts';

const IN_THE_BUILD = 'when run where that kernel was built, with debug information';
/** A relative path that is safe to type. An absolute one exists only where the kernel was built. */
const PATH = /^[\w.][\w./+@-]{0,200}$/;

/** A trace prints `_` where the file's name may have `-`, and gives no folder. */
function objectFile(module: string | null): string {
  if (!module) return 'vmlinux';
  return `"$(find . -name '${module.replace(/[-_]/g, '?')}.ko' -print -quit)"`;
}

/** Takes a site whose symbol and module are safe to type, or null. */
export function showSource({ symbol, module, offset, source }: CallSite): Next | null {
  // A decoded trace has named the line already.
  if (source && PATH.test(source.file)) {
    // The compiler wrote such a path from a build folder that lay apart from the source.
    const folder = source.file.startsWith('../') ? 'build folder' : 'source';
    return {
      command: `less -N +${source.line} ${source.file}`,
      why: `opens ${symbol ? `\`${symbol}\`'s line` : 'that line'} of the trace, when run in that kernel's ${folder}`,
    };
  }
  if (!symbol) return null;
  const file = objectFile(module);
  const where = module
    ? `${IN_THE_BUILD}. If the module was built elsewhere, give \`find\` that folder`
    : IN_THE_BUILD;
  if (offset === null) {
    return {
      command: `gdb -batch -ex "disassemble /s '${symbol}'" ${file}`,
      why: `lists \`${symbol}\` with its source, ${where}`,
    };
  }
  return {
    command: `scripts/faddr2line ${file} ${symbol}+${hex(offset)}`,
    why: `names the source line, ${where}`,
  };
}

/** Null where the trace has its lines already, or lacks the offsets that the script works from. */
export function decodeStacks({ stacks }: Evidence): Next | null {
  const frames = stacks.flatMap((stack) => stack.frames);
  if (frames.some(({ source }) => source) || !frames.some(({ offset }) => offset)) return null;
  return {
    command: 'scripts/decode_stacktrace.sh vmlinux',
    why: `adds a file and line to each frame that you then paste, ${IN_THE_BUILD}`,
  };
}

export const READ_LOG: Next = {
  command: 'journalctl -k -b -1',
  why: 'prints the whole kernel log of the boot before this one, if it was saved',
};

/** Debian's names for each processor's binutils. An s390 kernel prints its own disassembly. */
const ASSEMBLERS: Record<Architecture, string | null> = {
  x64: '',
  x86: 'AFLAGS=--32 ',
  arm: 'ARCH=arm CROSS_COMPILE=arm-linux-gnueabi- ',
  arm64: 'ARCH=arm64 CROSS_COMPILE=aarch64-linux-gnu- ',
  powerpc: 'CROSS_COMPILE=powerpc64le-linux-gnu- ',
  riscv: 'ARCH=riscv AFLAGS=-march=rv64gc CROSS_COMPILE=riscv64-linux-gnu- ',
  mips: 'AFLAGS=-mips64r2 CROSS_COMPILE=mips-linux-gnu- ',
  loongarch: 'ARCH=loongarch CROSS_COMPILE=loongarch64-linux-gnu- ',
  s390: null,
};

/** `48`, `<8b>` or `(f9400000)`. */
const CODE_WORD = /^(?:[0-9a-f]{2,8}|<[0-9a-f]{2,8}>|\([0-9a-f]{2,8}\))$/;

/** Given a whole report, the script would decode its last `Code:` line, which may be a program's. */
export function decodeCode({ fault, architecture }: Evidence): Next | null {
  const assembler = architecture && ASSEMBLERS[architecture];
  if (assembler === null || !fault?.code || !fault.bytes.length || fault.instruction) return null;
  const printed = fault.code.split(' ').filter((word) => CODE_WORD.test(word));
  // On powerpc the script marks the wrong instruction, so it gets none before the right one.
  const mark = architecture === 'powerpc' ? printed.findIndex((word) => word.startsWith('<')) : 0;
  const words = printed.slice(Math.max(0, mark));
  if (words.length < 2) return null;
  // The script takes the width of every word from the first, so that one can bear no mark.
  const code = words.join(' ').replace(/^[<(](\w+)[>)]/, '$1');
  return {
    command: `echo 'Code: ${code}' | ${assembler}scripts/decodecode`,
    why: "turns the `Code:` line into instructions, to show which registers were used, when run in the kernel's source",
  };
}
