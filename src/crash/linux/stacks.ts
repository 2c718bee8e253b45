/** Gathers one speaker's frames into stacks, and notes the lines among them that could not be read. */
import { checkCount } from '../base/limits.ts';
import type { Crash, Stack } from '../base/types.ts';
import { readBoundary, takeMarks, type Mark } from './boundaries.ts';
import { endsInFrame, isDamagedFrame, SENTENCE } from './frame-like.ts';
import type { FrameRow } from './frames.ts';
import { HeadingReader, type Heading } from './headings.ts';
import { isRoot, markOverlaps } from './overlap.ts';
import { BLOCKER, NAMES_OWNER } from './reasons.ts';
import type { LogRow } from './row.ts';
import { LABELLED_SITE, OTHER_TITLE, SECTION, TASK_STATE, TRACE_END } from './syntax.ts';

/** After this many other lines, a frame belongs to something else. Disassembly is not counted. */
const LONGEST_GAP = 40;

const MACHINE_STATE =
  /^(?:[0-9a-f]+:|Code\b|All code|=+$|Exception stack|\w{1,7} ?: *[0-9a-f]{4}|\.{3}|\[\.{3}\]|…)/;
const DISASSEMBLY = /^[0-9a-f]{1,3}:\*? /;
/** `bt -l` prints this under each frame, gdb under a long one, and faddr2line under its name. */
const SOURCE_BELOW =
  /^(?:(\S+\.\w{1,3}): (\d+)|(?:(?:\(inlined by\) )?[\w.]+ )?at (\S+\.\w{1,3}):(\d+)(?: \(discriminator \d+\))?)$/;
/** Older kernels end `/proc/PID/stack` with this. */
const TERMINATOR = /^0xf{8,16}$/;
const NOT_A_HEADING =
  /^(?:Modules linked|Dumping ftrace|Memory state|Instruction dump|(?:\d+ )?locks? held|#\d)/;
const FUNCTION_NAME = /^[a-z_]\w*_[a-z]/;
/** A shell's or Python's prompt, a bullet, a Markdown heading. */
const WRITTEN = /^(?:\S*[$#] |[-*•] |#+ |\d+[.)] |`|==> |\[\S+@.*\][$#] )/;

/** Takes a line that ends in a colon for a stack's heading, since headings have no fixed wording. */
function isHeading({ text, stamp }: LogRow): boolean {
  return text.endsWith(':') && !NOT_A_HEADING.test(text) && (!stamp || text.includes(' '));
}

/** The stacks, unread lines and count of rows that all the speakers of a log add to. */
export interface Gathered extends Pick<Crash, 'stacks' | 'unreadLines'> {
  rows: number;
  /** Those of the stacks that were printed as part of a list. */
  headings: Map<Stack, Heading>;
}

export class StackReader {
  private readonly gathered: Gathered;
  /** The stacks with no tag, and whether each one's rows had a logger's prefix. */
  private readonly logged = new Map<Stack, boolean>();
  private readonly headings = new HeadingReader();
  private open: Stack | null = null;
  /** The last line that was not machine state, if it came after the last frame. */
  private between: LogRow | null = null;
  private gap = 0;
  private isInDisassembly = false;
  private last: LogRow | null = null;
  /** What was printed before the first frame. */
  private opening: Mark[] = [];
  /** Whose the next trace is, which names it better than `Call Trace` does. */
  private owner: string | null = null;
  /** Newer kernels print an oops's registers again after its end. */
  private hasEnded = false;
  private followsHeadline = false;

  constructor(gathered: Gathered) {
    this.gathered = gathered;
  }

  /** Whether frames have been read, and more may follow. */
  get isInTrace(): boolean {
    return (this.open?.frames.length ?? 0) > 0;
  }

  /** Whether the lines now coming are the dump of some task or processor that they have named. */
  get isInSection(): boolean {
    return this.owner !== null;
  }

  finish(): void {
    markOverlaps([...this.logged.keys()], (stack) => this.logged.get(stack) === true);
  }

  /** A new report starts. */
  reset(headline: LogRow): void {
    this.close();
    this.headings.reset();
    this.headings.read(headline);
    this.owner = null;
    this.hasEnded = false;
    this.followsHeadline = true;
  }

  /** True if the row held frames. `isLeading` says that a trace would be its incident's first. */
  read(row: LogRow, incident: number | null, isLeading: boolean): boolean {
    const isTitle = row.title !== null || (!row.frames && OTHER_TITLE.test(row.text));
    if (isTitle) this.start(row.title ?? row.text);
    if (row.frames && (row.frames.certain || this.expects(row.frames))) {
      this.add(row, row.frames, incident);
      return true;
    }
    if (!isTitle || (row.title && row.text !== row.title)) this.pass(row);
    this.noteOwner(row.text, isLeading);
    this.headings.read(row);
    this.followsHeadline = NAMES_OWNER.test(row.text);
    return false;
  }

  private close(): void {
    this.open = null;
    this.between = null;
    this.opening = [];
  }

  private start(title: string | null): Stack {
    this.open = {
      title: title?.replace(/:$/, '') ?? null,
      runner: null,
      incident: null,
      frames: [],
      boundaries: [],
    };
    this.between = null;
    this.gap = 0;
    return this.open;
  }

  private noteOwner(text: string, isLeading: boolean): void {
    if (SECTION.test(text)) {
      this.owner = text.includes(' skipped') ? null : text.replace(/^rcu: |:$/g, '');
    } else if (text.startsWith('INFO: task ')) {
      this.owner = BLOCKER.exec(text)?.[1] ?? null;
    } else if (!isLeading && !this.owner?.startsWith('likely') && TASK_STATE.test(text)) {
      this.owner = text.replace(/ +(?:stack:|[0-9a-f]+ +\d+ +\d+ ).*/, '').replace(/ +/g, ' ');
    }
  }

  /** Whether a doubtful row is a frame here. A lone name is one only in a trace with no offsets. */
  private expects({ frames: [frame], numbered }: FrameRow): boolean {
    if (numbered) return this.followsOn(numbered.number) || frame?.symbol?.includes('_') === true;
    if (!this.open && this.followsHeadline) return FUNCTION_NAME.test(frame?.symbol ?? '');
    if (!this.open || !frame || this.between || (this.isInTrace && this.last?.frames?.numbered))
      return false;
    if (frame.symbol === null) return !this.isInDisassembly;
    if (frame.offset !== null || !frame.reliable) return this.open.title !== null || this.isInTrace;
    const last = this.open.frames.at(-1);
    const isTrimmed =
      !last || (last.symbol !== null && last.offset === null && !last.source && !last.frameAddress);
    return frame.module !== null || (isTrimmed && /^[a-z_]\w*(?:\.\w+)*$|_|::/.test(frame.symbol));
  }

  private followsOn(number: number): boolean {
    return this.isInTrace && this.last?.frames?.numbered?.number === number - 1;
  }

  private add(row: LogRow, printed: FrameRow, incident: number | null): void {
    const heading = this.between && isHeading(this.between) ? this.between.text : null;
    const goesOn = this.open && (!this.isInTrace || !this.isParted(row, printed, heading));
    const stack = (goesOn && this.open) || this.start(heading);
    const { frames, boundaries } = stack;
    if (frames.length === 0) {
      const named = this.headings.take(row);
      if (named?.isListed) this.gathered.headings.set(stack, named);
      stack.runner = named?.runner ?? null;
      stack.title = this.owner ?? stack.title;
      for (const mark of this.opening) boundaries.push({ before: 0, ...mark });
      this.gathered.stacks.push(stack);
      if (row.tag === null) this.logged.set(stack, row.stamp !== null);
    }
    stack.incident ??= incident;
    const above = frames.at(-1);
    if (above && printed.numbered?.holdsInlined && this.followsOn(printed.numbered.number)) {
      above.inline = true;
    }
    for (const each of printed.boundaries) {
      boundaries.push({ ...each, before: frames.length + each.before });
    }
    frames.push(...printed.frames);
    this.count(printed.frames.length + printed.boundaries.length);
    this.opening = [];
    this.owner = this.between = null;
    this.gap = 0;
    this.isInDisassembly = false;
    this.followsHeadline = false;
    this.last = row;
  }

  /** A log line in the middle of a trace does not part it, but what a person wrote does. */
  private isParted(row: LogRow, { numbered, frames }: FrameRow, heading: string | null): boolean {
    const lastNumber = this.last?.frames?.numbered?.number;
    if (numbered && lastNumber !== undefined) return numbered.number <= lastNumber;
    const above = this.open?.frames.at(-1);
    if (heading || TERMINATOR.test(above?.site ?? '')) return true;
    const isFinished = isRoot(above);
    if (!this.between) {
      const [frame] = frames;
      const isPasted = !row.stamp && this.open?.title === null && !above?.inline;
      return isFinished && isPasted && frame?.symbol !== null && !isRoot(frame);
    }
    if (isFinished) return true;
    if (this.between.stamp) return false;
    if (WRITTEN.test(this.between.text)) return true;
    return this.last?.stamp ? SENTENCE.test(this.between.text) : this.open?.title === null;
  }

  private count(rows: number): void {
    checkCount('rows of stacks', (this.gathered.rows += rows));
  }

  private mark(mark: Mark): void {
    this.count(1);
    if (this.open && this.isInTrace) {
      const { boundaries, frames } = this.open;
      // A decoded trace has a RIP line for each inlined call, and the last names the real function.
      const last = boundaries.at(-1);
      const isRepeat = mark.site && last?.site && last.before === frames.length;
      // The crash utility names the place, and then lists it as a bare register.
      if (isRepeat && !mark.site?.symbol && last.site?.symbol && !mark.site?.site.startsWith('0x'))
        return;
      if (isRepeat) boundaries.pop();
      boundaries.push({ before: frames.length, ...mark });
    } else if (!mark.site) {
      this.opening.push(mark);
    } else if (!this.hasEnded && mark.site.symbol !== null) {
      this.opening = [mark];
    }
  }

  private pass(row: LogRow): void {
    const { marks, rest: text } = takeMarks(row.text.slice(row.title?.length ?? 0).trimStart());
    const boundary = readBoundary(text, this.isInTrace);
    for (const mark of boundary ? [...marks, boundary] : marks) this.mark(mark);
    this.isInDisassembly = DISASSEMBLY.test(text);
    if (TRACE_END.test(row.text)) {
      // `Process` and `Stack` lines lie between the registers and the trace, so the RIP is kept.
      const opening = /^(?:Process|Stack)/.test(text) ? this.opening : [];
      this.close();
      this.opening = opening;
      this.hasEnded = text.startsWith('---[ end');
      return;
    }
    if (text === '' || boundary || LABELLED_SITE.test(text)) return;
    const last = this.open?.frames.at(-1);
    const [file, line] = SOURCE_BELOW.exec(text)?.slice(1).filter(Boolean) ?? [];
    if (last && file) {
      last.source ??= { file, line: Number(line) };
    } else if (
      endsInFrame(text) ||
      (this.open && !MACHINE_STATE.test(text) && isDamagedFrame(text))
    ) {
      this.gathered.unreadLines.push({ number: row.number, text: row.text });
      this.count(1);
    } else if (!MACHINE_STATE.test(text)) {
      if (this.open && ++this.gap > LONGEST_GAP) this.close();
      this.between = row;
    }
  }
}
