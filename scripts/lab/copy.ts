/** The learner's own copy of a driver. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { driverOf, ROOT, textOf, type Lab } from './catalogue.ts';

export interface Copy {
  /** From the project's root. */
  file: string;
  driver: string;
}

/** Makes the copy if there is none, and never writes to one that is there. */
export function copyOf(lab: Lab, root = ROOT): Copy {
  const file = `my-labs/${lab.name}/driver.c`;
  const path = join(root, file);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, driverOf(lab), { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return { file, driver: textOf(path) };
}
