import type { Lab } from './session/lab.ts';

declare global {
  /** By name, as `labScript` packed them. A single file has them from the start. */
  var unwoundLabs: Record<string, string> | undefined;
}

async function runScript(src: string): Promise<void> {
  const script = Object.assign(document.createElement('script'), { src });
  await new Promise((resolve, reject) => {
    script.addEventListener('load', resolve);
    script.addEventListener('error', reject);
    document.head.append(script);
  }).finally(() => script.remove());
}

export async function loadLab(name: string, src: string): Promise<Lab> {
  if (!self.unwoundLabs?.[name]) await runScript(src);
  const bytes = Uint8Array.from(atob(self.unwoundLabs?.[name] ?? ''), (each) => each.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(unpacked).json();
}
