import { execSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/site.ts';
import { Folder } from './project.ts';

/** A team's project, as `unwound init` made it. */
export class Casebook extends Folder {
  install(): void {
    // With our own lock file to start from, npm takes the versions that we test, from its cache.
    copyFileSync(join(PROJECT_ROOT, 'package-lock.json'), this.path('package-lock.json'));
    execSync('npm install --prefer-offline --no-audit --no-fund', {
      cwd: this.root,
      stdio: 'pipe',
    });
  }

  unwound(args: string[], input?: string) {
    return this.node(['node_modules/unwound/lib/cli/main.js', ...args], input);
  }

  build() {
    const env = { ...process.env, BASE_PATH: '', OUT_DIR: '', DRAFTS: '', SITE_URL: '' };
    return spawnSync('npm run build', { cwd: this.root, env, shell: true, encoding: 'utf8' });
  }
}
