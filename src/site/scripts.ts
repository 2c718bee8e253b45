import { modelScripts } from 'virtual:lessons';
import { EXPORTED } from '../bundle/scripts.ts';

export { default as GUEST_RUNTIME } from '../exports/astro/runtime.ts?classic';
export { default as RUNTIME } from '../exports/runtime.ts?classic';

/** Bundles a lesson's model and stores it where `exports/runtime.ts` looks. Empty if it has none. */
export async function lessonScript(folder: string): Promise<string> {
  const file = `${folder}/model.ts`;
  const script = await modelScripts[file]?.();
  return script
    ? `${script}\n(self.unwoundModels??={})[${JSON.stringify(file)}]=${EXPORTED};\n`
    : '';
}
