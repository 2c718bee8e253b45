import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/site.ts';

const COPIED = [
  ...['.prettierrc.json', 'LICENSE', 'astro.config.ts', 'package.json', 'tsconfig.json'],
  ...['public', 'scripts', 'src', 'templates', 'content/glossary.ts'],
];
const HOME = '---\ntitle: Home\ndescription: A course with no lessons yet.\n---\n';

/** A project on disk, for an author to work in. */
export class Folder {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  path(file: string): string {
    return join(this.root, file);
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  write(file: string, text: string): void {
    fs.mkdirSync(join(this.path(file), '..'), { recursive: true });
    fs.writeFileSync(this.path(file), text);
  }

  edit(file: string, old: string | RegExp, fresh: string): void {
    const before = this.read(file);
    const after = before.replace(old, () => fresh);
    if (after === before) throw new Error(`${file} does not hold "${old}".`);
    this.write(file, after);
  }

  /** From the project's root. */
  files(folder: string): string[] {
    return fs
      .readdirSync(this.path(folder), { recursive: true, encoding: 'utf8' })
      .map((file) => join(folder, file))
      .filter((file) => fs.statSync(this.path(file)).isFile());
  }

  node(args: string[], input?: string | Buffer, settings = {}): SpawnSyncReturns<string> {
    const env = {
      ...process.env,
      BASE_PATH: '',
      OUT_DIR: '',
      DRAFTS: '',
      // Playwright sets it, and Node then warns on standard error if NO_COLOR is set too.
      FORCE_COLOR: undefined,
      NODE_COMPILE_CACHE: this.path('node_modules/.cache'),
      ...settings,
    };
    return spawnSync(process.execPath, args, { cwd: this.root, env, input, encoding: 'utf8' });
  }

  remove(): void {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A temporary copy of the project with no lessons. */
export class Project extends Folder {
  constructor() {
    super(fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'unwound-project-'))));
    for (const name of COPIED)
      fs.cpSync(join(PROJECT_ROOT, name), this.path(name), { recursive: true });
    this.write('content/pages/home/index.mdx', HOME);
    // A link for each package, so that the caches in node_modules are the copy's own.
    const packages = join(PROJECT_ROOT, 'node_modules');
    fs.mkdirSync(this.path('node_modules'));
    for (const name of fs.readdirSync(packages).filter((each) => !each.startsWith('.')))
      fs.symlinkSync(join(packages, name), this.path(`node_modules/${name}`), 'junction');
  }

  unwound(args: string[], input?: string | Buffer): SpawnSyncReturns<string> {
    return this.node(['src/cli/main.ts', ...args], input);
  }
}
