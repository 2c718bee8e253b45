import { defineKind } from '../kit/define/kind.ts';
import { compile, schema } from './compile.ts';
import { renderPlayground } from './render.ts';

export const playground = defineKind(schema, compile, renderPlayground);
