/** A place in the code, in each of the ways that kernels and their tools have printed one. */
import { unnamedSite } from '../base/names.ts';
import { regex } from '../base/patterns.ts';
import type { CallSite } from '../base/types.ts';

export interface PrintedSite extends CallSite {
  inline: boolean;
  unreliable: boolean;
  /** It has a size or a source line, so it is Linux's even with no title above it. */
  certain: boolean;
}

const NAME = String.raw`\.?[A-Za-z_$][\w.$]*`;
const RUST_PATH = String.raw`(?:\w+::|<[\w&(\[*<])[^+/]{0,600}?[\w>}](?=\+0x| \(?[\w./-]+\.rs:|(?<!\s.*)$)`;
const NUMBER = String.raw`0x[0-9a-f]+|\d+`;
const headOf = (name: string): RegExp =>
  regex`^(?:0x[0-9a-f]+|\(null\)|(?::([\w-]+):)?(${name})(?:\+(${NUMBER})(\/(?:${NUMBER}))?)?)`;
const HEAD = headOf(NAME);
const RUST_HEAD = headOf(RUST_PATH);

const PLACE = String.raw`(?:[\w./+@~-]+\.\w{1,3}|\?\?):(?:-?\d+|\?)(?::\d+)?(?: ?\(discriminator ?\d+\))?`;
const FIRST_PLACE = /([\w./+@~-]+):(\d+)/;
/** What may follow the name, in any order. */
const NOTE = new RegExp(
  ` *(?:${[
    String.raw`(\[inline\]|\(inlined?\))`,
    String.raw`(\(unreliable\))`,
    String.raw`\[(?![0-9a-fA-F]{8,16}\])([\w-]+)(?:\([A-Z+-]+\))?(?: ?[0-9a-f]{40}| [0-9a-f]{8,})?\]`,
    String.raw`(?<= )(${PLACE})`,
    // decode_stacktrace.sh takes the brackets off the module.
    String.raw`\((${PLACE}(?: ?${PLACE})*)\)(?: ?([a-z0-9][\w-]*)(?: [0-9a-f]{40})?(?= |$))?`,
    // How arm64 found the frame, or how much stack it takes.
    String.raw`\((?:[PLKFTC]{1,3}|\d{1,5})?\)`,
  ].join('|')})`,
  'y',
);

export function sourceAt(file?: string, line?: string): CallSite['source'] {
  return file ? { file, line: Number(line) } : null;
}

/** Reads the site that `text` starts with, and gives what is left after it. */
export function readSite(text: string): { site: PrintedSite; rest: string } | null {
  const head = (text.includes('::') ? RUST_HEAD.exec(text) : null) ?? HEAD.exec(text);
  if (!head) return null;
  const site: PrintedSite = {
    symbol: head[2] ?? null,
    module: head[1] ?? null,
    // Without `0x` it is decimal, as in early 2.6 kernels and the crash utility.
    offset: head[3] === undefined ? null : Number(head[3]),
    site: head[0],
    source: null,
    inline: false,
    unreliable: false,
    certain: head[4] !== undefined,
  };
  let end = head[0].length;
  while (end < text.length) {
    NOTE.lastIndex = end;
    const note = NOTE.exec(text);
    if (!note) break;
    const [, inline, unreliable, bracketed, place, places = place, module = bracketed] = note;
    if (places && site.source) break;
    end = NOTE.lastIndex;
    if (inline) site.inline = true;
    if (unreliable) site.unreliable = true;
    if (module) site.module = module;
    if (!places) continue;
    const [, file, line] = FIRST_PLACE.exec(places) ?? [];
    site.source = sourceAt(file, line);
    site.certain = true;
  }
  if (site.module && !head[1]) {
    const named = `${head[0]} [${site.module}]`;
    // Most rows are just this, and a log of many keeps one string for each instead of four.
    site.site = named === text ? text : named;
  }
  return { site, rest: text.slice(end).trimStart() };
}

/** Null unless the whole of `text` is one site. */
export function wholeSite(text: string): PrintedSite | null {
  const found = readSite(text);
  return found?.rest === '' ? found.site : null;
}

/** The place alone, without what a row or a fault adds to it. */
export function siteOnly({ symbol, module, offset, site, source }: CallSite): CallSite {
  return { symbol, module, offset, site, source };
}

export function bareSite(address: string): PrintedSite {
  return { ...unnamedSite(address), inline: false, unreliable: false, certain: false };
}
