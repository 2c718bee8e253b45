import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Project } from '../../tests/support/project.ts';
import { PROJECT_ROOT } from '../site.ts';
import { costOf, describeCost, type Cost } from './cost.ts';
import type { Row } from './table.ts';

const TIMES = 10;

/** Builds a copy of the project, with nothing cached and each case there `times` times. */
function buildCost(times: number): Cost {
  const project = new Project();
  try {
    cpSync(join(PROJECT_ROOT, 'content'), project.path('content'), { recursive: true });
    for (const slug of readdirSync(project.path('content/cases'))) {
      for (let copy = 2; copy <= times; copy++) {
        const folder = project.path(`content/cases/${slug}-${copy}`);
        cpSync(project.path(`content/cases/${slug}`), folder, { recursive: true });
        // A debugger finds its lab by the lesson's name.
        const lab = project.path(`content/labs/${slug}`);
        if (existsSync(lab)) cpSync(lab, `${lab}-${copy}`, { recursive: true });
        // A term may be defined only once.
        rmSync(join(folder, 'terms.ts'), { force: true });
      }
    }
    // Copies would find their pictures in the cache, which different cases could not.
    project.edit('src/exports/slides/raster.ts', 'if (existsSync(file)) return file;', '');
    const env = { ...process.env, OUT_DIR: '' };
    return costOf(['src/cli/main.ts', 'build'], { cwd: project.root, env });
  } finally {
    project.remove();
  }
}

export function benchBuild(): Row[] {
  const [usual, large] = [buildCost(1), buildCost(TIMES)];
  const growth = large.seconds / usual.seconds;
  return [
    {
      measure: 'Full build with downloads, no cache',
      target: '60 s',
      measured: describeCost(usual),
      holds: usual.seconds <= 60,
    },
    {
      measure: 'The same with ten times the cases',
      target: '12x the time, 2 GB',
      measured: `${growth.toFixed(1)}x: ${describeCost(large)}`,
      holds: growth <= 12 && large.megabytes < 2000,
    },
  ];
}
