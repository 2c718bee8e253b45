/** Which task a report is about, and which kernel it ran on. */
import { regex } from '../base/patterns.ts';
import type { Incident } from '../base/types.ts';
import { OOM_INVOKED } from './syntax.ts';

const TASKS = [
  /^INFO: task (.+?):\d+ /, // INFO: task brewd:77 blocked for more than 120 seconds.
  /\b(?:Comm|comm): (.+?)(?: Kdump:| Not tainted| Tainted:|$)/, // CPU: 1 PID: 77 Comm: brewd Not…
  /^Process (.+?) \(pid/, // Process brewd (pid: 77, …
  /(?: by task|, CPU#\d+:|scheduling while atomic:) (.+?)\/\d+(?:\/0x\w+)?$/, // … by task brewd/77
  /stuck for \d+s! \[(.+):\d+\]/, // soft lockup - CPU#1 stuck for 22s! [brewd:77]
  /^(.+)\/\d+ is trying to /, // brewd/77 is trying to acquire lock:
  regex`^(.+) ${OOM_INVOKED}`,
  /^(?:comm|PID: .* COMMAND:) "(.+)"/, // comm "brewd", pid 77
];
const MAY_NAME_TASK = /task |[Cc]omm\b|^Process |CPU#|atomic:|trying to|oom-killer|COMMAND/;

const PID = /\b(?:PID|Pid): (\d+)|(?: by task|, CPU#\d+:) .+\/(\d+)$/m;

const RELEASE = String.raw`([2-9]\.\d+\.\d+[\w.+~-]*)`;
/** After the taint flags, before them in lockdep's heading, or beside an old kernel's flags. */
const RELEASES = regex`[Tt]ainted\b[^.]{0,60}? ${RELEASE}|^${RELEASE} #\d|^EFLAGS: \w+ +\(${RELEASE}`;

export function pidIn(text: string): string | null {
  return PID.exec(text)?.slice(1).find(Boolean) ?? null;
}

function taskIn(text: string): string | null {
  if (!MAY_NAME_TASK.test(text)) return null;
  return TASKS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? null;
}

export function readSubject(text: string, incident: Incident): void {
  incident.task ??= taskIn(text);
  incident.release ??= RELEASES.exec(text)?.slice(1).find(Boolean) ?? null;
}
