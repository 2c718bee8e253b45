/** Names each stack by its thread or processor, from the commands and headings above it. */
import { WORD } from '../base/hex.ts';
import type { Runner, Stack } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { commandOf, LISTED_PROCESSOR, LISTED_THREAD, startsSection } from './syntax.ts';

/** `kv`, or for another processor `2kv`, or for another thread of a program `~2kv`. */
const STACK_COMMAND = /^(?:~?(\d+) *)?k[bcpPvnfLM]*(?: +[^=]*)?$/;
const SWITCH = /^~(\d+) *s$/;
const SET_THREAD = new RegExp(`^\\.thread(?: +/\\w+)*(?: +(?:0x)?(${WORD})|$)`, 'i');
/** These load registers that may be any thread's. */
const SET_CONTEXT = /^\.(?:(?:cxr|trap|tss|thread) +\S|ecxr)/;
/** These undo that, or let the machine run on. */
const RESET_CONTEXT = /^(?:\.cxr|\.trap|g[a-zN]?|[pt][a-z]?)(?: |$)/;
const THREAD_SET = new RegExp(`^(?:Implicit thread is now|Using context of thread) (${WORD})`, 'i');
const THREAD_HEADING = new RegExp(`^(?:THREAD (${WORD}) +Cid|FAULTING_THREAD: +(${WORD})$)`, 'i');
/** `.  2  Id: 1a4.2b8 Suspend: 1`, above each stack of a program. */
const NUMBERED_THREAD = /^(?:[.#] *)?(\d+) +Id: [0-9a-f]+\.[0-9a-f]+/i;
const PROMPT_NUMBER = /^(?:\|\|\d+:)?(?:(\d+): ?l?kd|\d+:(\d{3,4}))/;
const ON_PROCESSOR = /\bRUNNING on processor (\d+)/;
const IMAGE = /^Owning Process .* Image: +(?!N\/A|<Unknown>)(\S.{0,60})/;

/** Takes an address in any of WinDbg's spellings, which may extend a 32-bit one with its sign. */
export function threadAt(address: string): Runner {
  const digits = address.toLowerCase().replace('`', '');
  return { kind: 'thread', id: digits.replace(/^f{8}(?=[89a-f]\w{7}$)/, '') };
}

/** Follows a session, to know whose stack the debugger would print next. */
class Context {
  /** Whose the next stack is. */
  next: Runner | null = null;
  private prompted: Runner | null = null;
  /** Set by `.thread`, or null by `.cxr` and its kin. Undefined while the prompt decides. */
  private chosen: Runner | null | undefined;
  private isInAnalysis = false;

  read(text: string): void {
    const command = commandOf(text);
    if (command !== null) return this.readPrompt(text, command);
    const set = THREAD_SET.exec(text)?.[1];
    if (set) this.next = this.chosen = threadAt(set);
    else if (text.startsWith('*** Stack trace for last set')) this.next = this.chosen ?? null;
    else this.readHeading(text);
  }

  private readPrompt(text: string, commands: string): void {
    const [, processor, thread] = PROMPT_NUMBER.exec(text) ?? [];
    const kind = thread ? 'thread' : 'processor';
    const numbered = (id?: string): Runner | null => (id ? { kind, id: String(Number(id)) } : null);
    const prompted = numbered(processor ?? thread);
    if (prompted?.id !== this.prompted?.id) this.chosen = undefined;
    [this.prompted, this.next, this.isInAnalysis] = [prompted, null, false];
    for (const command of commands.split(';').map((each) => each.trim())) {
      const [setsThread, address] = SET_THREAD.exec(command) ?? [];
      const [printsStack, number] = STACK_COMMAND.exec(command) ?? [];
      const switched = numbered(SWITCH.exec(command)?.[1]);
      if (switched) [this.prompted, this.chosen] = [switched, undefined];
      else if (setsThread) this.chosen = address ? threadAt(address) : undefined;
      else if (SET_CONTEXT.test(command)) this.chosen = null;
      else if (RESET_CONTEXT.test(command)) this.chosen = undefined;
      else if (printsStack)
        this.next = numbered(number) ?? (this.chosen === undefined ? this.prompted : this.chosen);
    }
  }

  private readHeading(text: string): void {
    const [, shown, faulting] = THREAD_HEADING.exec(text) ?? [];
    const address = shown ?? faulting ?? LISTED_THREAD.exec(text)?.[2];
    const [, number, current] = LISTED_PROCESSOR.exec(text) ?? [];
    const id = NUMBERED_THREAD.exec(text)?.[1];
    if (address) this.next = threadAt(address);
    else if (current) this.next = { ...threadAt(current), processor: Number(number) };
    else if (id) this.next = { kind: 'thread', id };
    else if (!this.isInAnalysis && startsSection(text)) this.next = null;
    if (address) this.isInAnalysis = faulting !== undefined;
    if (this.next?.kind !== 'thread') return;
    const [processor, name] = [ON_PROCESSOR.exec(text)?.[1], IMAGE.exec(text)?.[1]];
    if (processor) this.next = { ...this.next, processor: Number(processor) };
    if (name) this.next = { ...this.next, name };
  }
}

/** A heading names one stack. Another that follows with no heading stays unnamed. */
export function nameStacks(pieces: Piece[], stacks: Stack[], rowLines: Set<number>): void {
  const context = new Context();
  let named = 0;
  for (const { number, text } of pieces) {
    const stack = stacks[named];
    if (!stack) return;
    // `!stacks` prints a thread's heading on the line of its first row.
    if (!rowLines.has(number) || LISTED_THREAD.test(text)) context.read(text);
    if (number < (stack.frames[0]?.line ?? 0)) continue;
    stack.runner = context.next;
    context.next = null;
    named++;
  }
}
