import { defineKind } from '../kit/define/kind.ts';
import { compile, schema } from './compile.ts';
import { renderGdb } from './render.ts';

export const gdb = defineKind(schema, compile, renderGdb);
