import { ELIDED } from '../../base/elision.ts';
import { leadUnless } from '../../base/finding.ts';
import { firstNew, LIST_PROCESSORS } from '../commands/windbg.ts';
import { applicable, type Rule } from '../evidence/index.ts';
import { placeLines, placeNamed } from '../evidence/parties.ts';

export const spinWait: Rule = (evidence) => {
  const { hang, incident, platform } = evidence;
  const spinning = hang?.parties.filter(({ state }) => state === 'spinning') ?? [];
  // A kernel that debugs its spin locks does record the owner, and prints it.
  if (!hang || spinning.length === 0 || incident?.headline.includes('spinlock lockup')) return null;
  const isSure = spinning.some(({ isDoubtful }) => !isDoubtful);
  const shown = spinning.filter(({ isDoubtful }) => isDoubtful !== isSure);
  const busy = hang.parties.filter(({ state }) => state === null);
  const who = shown.length > 1 ? `${shown.length} processors` : 'A processor';
  const verb = isSure ? (shown.length > 1 ? 'are' : 'is') : 'may be';
  const [only] = hang.parties.length === 1 ? hang.parties : [];
  const place = only && placeNamed(only);
  const isPartial =
    only !== undefined ||
    hang.parties.some(({ stack }) => stack?.boundaries.some(({ mark }) => mark === ELIDED));
  return {
    kind: 'spin-wait',
    statement: `${who} ${verb} spinning for a spin lock, which records no owner.`,
    working: applicable(
      ...(place ? [`It is waiting inside ${place}`] : placeLines(shown, 'waiting inside')),
      ...placeLines(busy, 'not spinning, but in'),
      shown.length > 1 && 'The stacks do not say whether all of them want the same lock',
      'The holder may be on any processor, even one that spins: look down each stack for a call that took the lock',
    ),
    next: platform === 'windows' && isPartial ? firstNew(evidence, LIST_PROCESSORS) : null,
    ...leadUnless(isSure),
  };
};
