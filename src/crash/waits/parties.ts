/** Works out which stacks, and which mentions in a list of locks, are of one thread. */
import { keyOf } from '../base/runners.ts';
import type {
  BlockedTask,
  CallSite,
  Crash,
  Incident,
  LockList,
  Runner,
  Stack,
} from '../base/types.ts';
import { placeIn, type Place } from './places.ts';

/** A thread, task or processor that has a part in a hang. */
export interface Party extends Place {
  /** Null for a stack that nothing names. */
  runner: Runner | null;
  /** The fullest of its stacks. Null if the text names it and prints none. */
  stack: Stack | null;
  blocked: BlockedTask | null;
  lockList: LockList | null;
}

const UNSEEN: Party = {
  runner: null,
  stack: null,
  blocked: null,
  lockList: null,
  state: null,
  isDoubtful: false,
  through: null,
  at: null,
  driver: null,
};

export class Parties {
  /** Those with a stack come first, in the text's order. */
  readonly all: Party[] = [];
  /** By a runner's key, and by the address of a stack's newest frame. */
  private readonly known = new Map<string, Party>();

  constructor({ platform }: Crash, incident: Incident | null, stacks: Stack[]) {
    for (const stack of stacks) {
      const stop = platform === 'linux' && stack === stacks[0] ? (incident?.fault ?? null) : null;
      this.addStack(stack, platform, stop);
    }
    for (const blocked of incident?.blocked ?? []) this.of(blocked.runner).blocked = blocked;
  }

  find(runner: Runner): Party | undefined {
    return this.known.get(keyOf(runner));
  }

  of(runner: Runner): Party {
    const party = this.find(runner) ?? this.add(runner);
    this.known.set(keyOf(runner), party);
    return party;
  }

  private add(runner: Runner | null): Party {
    const party = { ...UNSEEN, runner };
    this.all.push(party);
    return party;
  }

  /** A session may print one stack with no name, under its processor, and under its thread. */
  private addStack(stack: Stack, platform: Crash['platform'], stop: CallSite | null): void {
    const { runner, frames } = stack;
    const top = frames.find(({ frameAddress }) => frameAddress)?.frameAddress ?? '';
    const twin = top ? this.known.get(top) : undefined;
    const isAnother = runner !== null && twin?.runner?.kind === runner.kind;
    const party = (runner && this.find(runner)) ?? ((!isAnother && twin) || this.add(runner));
    if (runner && (party.runner?.kind ?? 'processor') === 'processor') party.runner = runner;
    if (runner) this.known.set(keyOf(runner), party);
    this.known.set(top, party);
    if (frames.length > (party.stack?.frames.length ?? 0))
      Object.assign(party, placeIn(stack, platform, stop), { stack });
  }
}
