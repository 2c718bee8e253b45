/** A session as HTML, for the build and the browser alike. */
import { markup, type Html } from '../../drawing/html.ts';
import type { Note } from './session/lab.ts';
import type { Exchange } from './session/session.ts';

/** A backtrace's function and its place, if the frame is in the lab's own files. */
const OUR_FRAME = /^(#\d+ +(?:\S+ in )?)(\S+)( \(.* at )((?:driver|trigger)\.c:\d+)$/;
/** A line of source, a frame or an instruction starts with its number or address. */
const MARGIN = /^(\d+(?=\t)|#\d+(?: +0x\w+ in)?|(?:=>)? *0x\w+(?: <.*?>)?:)?(.*)$/s;

function line(text: string): Html {
  const [, start, name, between, place] = OUR_FRAME.exec(text) ?? [];
  if (name) return markup`<samp><i>${start}</i><b>${name}</b>${between}<b>${place}</b>\n</samp>`;
  const [, margin, rest] = MARGIN.exec(text) ?? [];
  return markup`<samp>${margin && markup`<i>${margin}</i>`}${rest}\n</samp>`;
}

export function printed(output: string): Html[] {
  return output.split('\n').map(line);
}

export function commandButtons(commands: string[]): Html[] {
  return commands.map((each) => markup`<button type="button" data-command>${each}</button>`);
}

/** Our own words, which never look like gdb's. */
export function aside(words: Html | string, commands: string[] = []): Html {
  return markup`<p class="gdb-note"><span>${words}</span> ${commandButtons(commands)}</p>`;
}

function note({ words, commands }: Note): Html {
  return aside(words, commands);
}

export function exchange({ command, output, notes = [] }: Exchange): Html {
  return markup`<div class="gdb-exchange"><kbd><i>(gdb)</i> ${command}</kbd>${output && printed(output)}${output === '' && aside('gdb prints nothing for that.')}${notes.map(note)}</div>`;
}
