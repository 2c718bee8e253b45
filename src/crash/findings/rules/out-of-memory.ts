import { counted } from '../../base/numbers.ts';
import { regex } from '../../base/patterns.ts';
import { OOM_INVOKED, OOM_VERDICT } from '../../linux/syntax.ts';
import { showCode } from '../commands/index.ts';
import { matchLine, sureFrames, type Rule } from '../evidence/index.ts';
import { taskNamed } from '../evidence/task-name.ts';

const INVOKED = regex`${OOM_INVOKED}|^${OOM_VERDICT}.*Kill`;
/** Older kernels first name a choice with "Kill process", and may then kill its child. */
const KILLED = /\bKilled process (\d{1,9}),? (?:UID \d+, )?\((.*?)\)/;

export const outOfMemory: Rule = (evidence) => {
  if (!matchLine(evidence, INVOKED)) return null;
  const [, pid, name] = matchLine(evidence, KILLED) ?? [];
  const isLimit =
    matchLine(evidence, /^Memory cgroup/) ??
    sureFrames(evidence).find(({ symbol }) => symbol === 'mem_cgroup_out_of_memory');
  const cause = matchLine(evidence, /\border=-1\b/)
    ? 'Someone asked through SysRq for the out-of-memory killer'
    : isLimit
      ? 'A control group ran out of memory under its own limit'
      : matchLine(evidence, /^Out of [Mm]emory/)
        ? 'The system ran out of memory of the kind requested'
        : 'Memory ran out, in the whole system or under the limit of a control group';
  const victim = [`process ${pid}`, taskNamed(name)].filter(Boolean).join(', ');
  return {
    kind: 'out-of-memory',
    statement: `${cause}${pid ? `, and the kernel killed ${victim}` : ''}.`,
    working:
      evidence.stacks.length > 0
        ? ['The stack shows who set off the killer, which need not be who used the memory up']
        : [],
    next: {
      command: 'ps -eo pid,rss,comm --sort=-rss | head',
      why: 'lists the processes that hold the most memory now',
    },
  };
};

export const allocationFailure: Rule = (evidence) => {
  const [, order] = matchLine(evidence, /page allocation failure[:.] order:(\d\d?)\b/) ?? [];
  if (!order) return null;
  const pages = 2 ** Number(order);
  return {
    kind: 'out-of-memory',
    statement: `A request for ${counted(pages, 'page')} of memory${pages > 1 ? ' in one piece' : ''} failed.`,
    working: [`Order ${order} means 2 to the power of ${order} pages`],
    next: showCode(evidence),
  };
};
