import type { ExamQuestion } from '#figures';

export const plotter: ExamQuestion = {
  lab: 'plotter',
  about:
    'This driver feeds drawings to a pen plotter, one at a time. The plotter interrupts when each one ends.',
  lines: [
    'job->stage = CANCELLED',
    'if (job_on_paper(job))',
    'job->stage < FINISHED',
    'return job->stage == DRAWING',
  ],
  causes: {
    caller: {
      text: 'The caller dropped a reference that it had already given up, and freed the job.',
      why: 'The free is in `give_up`, but that put was the caller’s own, and its only one. The last put is not always the wrong one.',
    },
    twice: {
      text: 'The plotter ended one job twice: once for the abort, and once for the drawing.',
      why: '`aborts` is 0, and `ended` counts only the first job. This is the second job’s one interrupt.',
    },
    queued: {
      text: 'A job that was being drawn was handled as a queued one, and lost a reference.',
      why: 'The job is `CANCELLED` and the plotter is `busy`, yet `hw_abort` was never called.',
      right: true,
    },
    race: {
      text: 'A cancel ran on one processor while the interrupt used the job on the other.',
      why: 'Both hold `lock`, and the cancel had returned before the interrupt came.',
    },
  },
  fixes: {
    skip: {
      text: 'Return early from `plotter_done` for a cancelled job.',
      why: 'To see that it is cancelled, you must read the freed job.',
    },
    keep: {
      text: 'Remove the call of `job_put` from `plotter_cancel`.',
      why: 'The report goes, but each job cancelled in the queue leaks, and the pen is never stopped.',
    },
    ask: {
      text: 'Call `job_on_paper` before the stage is changed.',
      why: 'A job on paper is then aborted, and keeps the plotter’s reference until `plotter_done`.',
      right: true,
    },
    abort: {
      text: 'Call `hw_abort` before the job is put, in any stage.',
      why: 'An aborted drawing still ends in `plotter_done`, which finds the job freed as before.',
    },
  },
  why: '`plotter_cancel` overwrites the stage, and only then asks whether it is `DRAWING`. The answer is always no, so it drops the plotter’s reference while the plotter still has the job. The caller’s own put then frees it, and the interrupt comes afterwards. The function at fault is in none of the report’s three stacks.',
  proof: [
    {
      frame: 'plotter_done',
      commands: ['print job->stage'],
      shows: /(CANCELLED)/,
      note: 'The free has not wiped this field, so we know that `plotter_cancel` had the job.',
    },
    {
      commands: ['print aborts'],
      shows: /= (0)$/,
      note: 'It was on paper, yet the pen was never stopped. So the cancel took the branch for a queued job.',
    },
  ],
  revisit: {
    report: 'srpt-port-removal',
    mistake: 'ib-mad-send-done',
    skill: 'follow each reference to find which one was dropped too soon',
  },
};
