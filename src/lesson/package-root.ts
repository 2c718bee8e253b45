import { join } from 'node:path';

/** The clone or the installed package that this code is part of. */
export const PACKAGE_ROOT = join(import.meta.dirname, '../..');
