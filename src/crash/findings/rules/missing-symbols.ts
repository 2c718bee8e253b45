import { max } from 'd3-array';
import type { Next, Proof } from '../../base/finding.ts';
import { isSystem } from '../../base/machinery.ts';
import { counted, hex } from '../../base/numbers.ts';
import type { CallSite } from '../../base/types.ts';
import { safeModule } from '../commands/index.ts';
import { firstNew, plainModule } from '../commands/windbg.ts';
import { applicable, type Evidence, type Rule } from '../evidence/index.ts';

/** With `+`, the folders already in the path stay there. */
const FETCH_SYMBOLS: Next = {
  command: '.symfix+; .reload',
  why: "adds Microsoft's symbol server to the path and loads symbols again, after which the stack is worth printing anew",
};
const TRACE_SYMBOLS: Next = {
  command: '!sym noisy; .reload /f',
  why: 'loads symbols again, and says where it looked for each file',
};
const OWN_SYMBOLS =
  "For code that is not Microsoft's, add the folder of its `.pdb` file with `.sympath+`, then run `.reload`";

export const missingSymbols: Rule = (evidence) => wrongNames(evidence) ?? missingNames(evidence);

function mendSymbols(evidence: Evidence): Next | null {
  return firstNew(evidence, FETCH_SYMBOLS, TRACE_SYMBOLS);
}

function wrongNames(evidence: Evidence): Proof | null {
  const { stacks, fault, session } = evidence;
  const sites: CallSite[] = [...stacks.flatMap(({ frames }) => frames), ...(fault ? [fault] : [])];
  const doubted = sites.filter(({ doubt }) => doubt);
  const stated = doubted.filter(({ doubt }) => doubt === 'stated');
  const isKernelWrong =
    session?.wrongSymbols.includes('nt') &&
    !sites.some((site) => site.module === 'nt' && site.symbol && !site.doubt);
  if (doubted.length === 0 && !isKernelWrong) return null;
  const advice = doubted.every(isSystem) ? [] : [OWN_SYMBOLS];
  const proof = { kind: 'missing-symbols' as const, next: mendSymbols(evidence) };
  if (stated.length > 0 || isKernelWrong) {
    const statement = `The debugger says that it lacks the right symbols for ${listed(stated) ?? 'Windows itself'}, so the function names there cannot be trusted.`;
    const working = [
      'Without symbols it names a place after the nearest exported function',
      ...advice,
    ];
    return { ...proof, statement, working };
  }
  const farthest = max(doubted, ({ offset }) => offset) ?? 0;
  return {
    ...proof,
    lead: true,
    statement: `The function names in ${listed(doubted) ?? 'some frames'} may be wrong: they look like the nearest exports, which the debugger prints when it has no symbols.`,
    working: [
      `One place is \`${hex(farthest)}\` bytes past its name, and no frame there shows that symbols were loaded`,
      ...advice,
    ],
  };
}

function missingNames(evidence: Evidence): Proof | null {
  const { stacks, platform } = evidence;
  // A bare address on Windows lies in no module, and an unloaded driver has no symbols to find.
  const unnamed = stacks
    .flatMap(({ frames }) => frames)
    .filter(
      ({ symbol, module, reliable }) =>
        symbol === null && (platform === 'linux' ? reliable : module && !module.startsWith('<')),
    );
  if (unnamed.length === 0) return null;
  const modules = listed(unnamed);
  const isOwn = platform === 'windows' && !unnamed.every(isSystem);
  return {
    kind: 'missing-symbols',
    statement: `The text gives ${platform === 'linux' ? '' : 'a module but '}no function name for ${counted(unnamed.length, 'frame')}.`,
    working: applicable(modules && `Symbols are missing for ${modules}`, isOwn && OWN_SYMBOLS),
    next: platform === 'linux' ? null : findSymbols(evidence, unnamed),
  };
}

function findSymbols(evidence: Evidence, unnamed: CallSite[]): Next | null {
  if (unnamed.some(isSystem)) return mendSymbols(evidence);
  const name = unnamed.map(plainModule).find(Boolean);
  const why = `shows the build of \`${name}\`, for which you need the matching symbol file`;
  return name ? firstNew(evidence, { command: `lmvm ${name}`, why }) : null;
}

function listed(sites: CallSite[]): string | null {
  const modules = [...new Set(sites.flatMap((site) => safeModule(site) ?? []))];
  const shown = modules.slice(0, 4).map((name) => `\`${name}\``);
  const more = modules.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '') || null;
}
