import { modelScripts } from 'virtual:lessons';
import { registering } from '../bundle/scripts.ts';

export { default as RUNTIME } from '../exports/runtime.ts?classic';

/** Empty for a lesson with no model. */
export async function lessonScript(folder: string): Promise<string> {
  const file = `${folder}/model.ts`;
  const script = await modelScripts[file]?.();
  return script ? registering(file, script) : '';
}
