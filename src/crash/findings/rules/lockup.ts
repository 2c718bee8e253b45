import { showCode, siteOf } from '../commands/index.ts';
import { applicable, lookUp, type Rule } from '../evidence/index.ts';

const LOCKUPS: [RegExp, string][] = [
  [/soft lockup/i, 'A processor went too long without letting another task run'],
  [
    /hard lockup|NMI Watchdog detected/i,
    'A processor went too long without handling its timer interrupt',
  ],
  [/rcu.*stall/i, 'RCU waited too long for a processor or task to move on'],
  [/workqueue lockup/i, 'Queued work waited too long for a worker'],
  [/spinlock lockup/i, 'A processor spun for too long on a lock without getting it'],
];

export const lockup: Rule = (evidence) => {
  const { incident } = evidence;
  const what = incident?.kind === 'lockup' && lookUp(LOCKUPS, incident.headline.slice(0, 200));
  if (!what) return null;
  const seconds = /stuck for (\d{1,9})s/.exec(incident.headline)?.[1];
  return {
    kind: 'lockup',
    statement: `${what}.`,
    working: applicable(
      seconds && `It had been stuck for ${seconds} seconds`,
      siteOf(evidence) &&
        'A stack here is one sample, so its newest frames may be only one part of a loop',
    ),
    next: showCode(evidence) ?? {
      command: 'echo l > /proc/sysrq-trigger',
      why: 'logs the stack of every busy processor, if run as root while the lockup lasts',
    },
  };
};
