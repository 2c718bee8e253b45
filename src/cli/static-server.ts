import { readFile, realpath, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import type { Address } from './relocate.ts';

export interface ServeOptions {
  /** The folder to serve. */
  root: string;
  /** The path that the site was built for, such as `/training/`. */
  base?: string | undefined;
  /** Any free port when left out. */
  port?: number;
  /** Changes each file on its way out, knowing where the site is. */
  rewrite?: (file: string, content: Buffer, address: Address) => Buffer | string;
}

export interface StaticServer {
  /** The site's address, base included, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

interface Site {
  root: string;
  base: string;
  read(file: string): Promise<Buffer | string>;
}

interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: Buffer | string;
}

const HOST = '127.0.0.1';
const PLAIN_TEXT = 'text/plain; charset=utf-8';
const TEXT = /^text\/|json|xml/;
const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': PLAIN_TEXT,
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
  '.xml': 'application/xml',
  '.zip': 'application/zip',
};

/** Gives a base path exactly one slash at each end. */
export function normaliseBase(base = ''): string {
  return ['', ...base.split('/').filter(Boolean), ''].join('/');
}

/** Serves a built site to this machine only. */
export async function serveStatic(options: ServeOptions): Promise<StaticServer> {
  const root = await realpath(options.root).catch((cause: unknown) => {
    throw new Error(`Cannot serve "${options.root}": there is no such folder.`, { cause });
  });
  const base = normaliseBase(options.base);
  const origin = (): string => `http://${HOST}:${(server.address() as AddressInfo).port}`;
  const read: Site['read'] = async (file) => {
    const content = await readFile(file);
    return options.rewrite?.(file, content, { base, origin: origin() }) ?? content;
  };
  const server = createServer((request, response) => {
    void answer(request, { root, base, read })
      .catch(() => plain(500, 'The file could not be read.'))
      .then(({ status, headers, body }) => {
        response.writeHead(status, { ...headers, 'X-Content-Type-Options': 'nosniff' }).end(body);
      });
  });
  await once(server.listen(options.port ?? 0, HOST), 'listening');

  return {
    url: origin() + base,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function answer(request: IncomingMessage, site: Site): Promise<Reply> {
  const { root, base } = site;
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return plain(405, 'Only GET and HEAD are allowed.', { Allow: 'GET, HEAD' });
  }
  const target = parseTarget(request.url ?? '/');
  if (!target) return plain(400, 'The address is malformed.');

  const { path, query } = target;
  if (!path.startsWith(base)) {
    return path === '/' || `${path}/` === base ? redirect(base, query) : notFound(site);
  }
  const name = path.slice(base.length);
  const file = await findFile(root, path.endsWith('/') ? `${name}index.html` : name);
  if (file) return fileReply(site, file, name, request);
  if (await findFile(root, `${name}/index.html`)) return redirect(normaliseBase(path), query);
  return notFound(site);
}

function parseTarget(target: string): { path: string; query: string } | undefined {
  try {
    const url = new URL(`http://${HOST}${target}`);
    return { path: decodeURIComponent(url.pathname), query: url.search };
  } catch {
    return undefined;
  }
}

/** The real path of a file, unless it is missing or `..` or a link leads out of the root. */
async function findFile(root: string, name: string): Promise<string | undefined> {
  const file = await realpath(join(root, name)).catch(() => undefined);
  return file?.startsWith(join(root, sep)) && (await stat(file)).isFile() ? file : undefined;
}

async function fileReply(
  site: Site,
  file: string,
  name: string,
  request: IncomingMessage,
): Promise<Reply> {
  const { size, mtimeMs } = await stat(file);
  const headers = {
    'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
    'Cache-Control': cachePolicy(name),
    Vary: 'Accept-Encoding',
    ETag: `"${size}-${mtimeMs}"`,
  };
  if (request.headers['if-none-match'] === headers.ETag) return { status: 304, headers };
  const body = await site.read(file);
  const isWanted = /\bgzip\b/.test(`${request.headers['accept-encoding']}`);
  return isWanted && TEXT.test(headers['Content-Type'])
    ? { status: 200, headers: { ...headers, 'Content-Encoding': 'gzip' }, body: gzipSync(body) }
    : { status: 200, headers, body };
}

function cachePolicy(name: string): string {
  // Astro puts a hash of the content in these names.
  if (name.startsWith('_astro/')) return 'public, max-age=31536000, immutable';
  // With `font-display: optional`, a font is used only if the cache has it without revalidating.
  return name.endsWith('.woff2') ? 'public, max-age=3600' : 'no-cache';
}

async function notFound(site: Site): Promise<Reply> {
  const page = await findFile(site.root, '404.html');
  if (!page) return plain(404, 'Not found.');
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' };
  return { status: 404, headers, body: await site.read(page) };
}

function redirect(path: string, query: string): Reply {
  const encoded = path.split('/').map(encodeURIComponent).join('/');
  return { status: 302, headers: { Location: encoded + query } };
}

function plain(status: number, body: string, headers: Record<string, string> = {}): Reply {
  return { status, headers: { 'Content-Type': PLAIN_TEXT, ...headers }, body };
}
