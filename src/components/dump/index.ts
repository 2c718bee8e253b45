import { defineKind } from '../kit/define/kind.ts';
import { compile, schema } from './compile.ts';
import { renderDump } from './render.ts';

export const dump = defineKind(schema, compile, renderDump);
