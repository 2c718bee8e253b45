import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../site.ts';

/** Builds another commit in an empty folder, with its own packages, and gives its site's folder. */
export function buildCommit(commit: string, folder: string): string {
  const archive = join(folder, 'commit.tar');
  const run = (cwd: string, command: string, ...args: string[]): unknown =>
    execFileSync(command, args, { cwd, env: { ...process.env, OUT_DIR: '' }, stdio: 'pipe' });
  run(PROJECT_ROOT, 'git', 'archive', '--output', archive, '--end-of-options', commit);
  run(folder, 'tar', '-xf', archive);
  run(folder, 'sh', 'run', 'build');
  return join(folder, 'dist');
}
