import { defineKind } from '../kit/define/kind.ts';
import { compile, schema } from './compile.ts';
import { renderSuspects } from './render.ts';

export const suspects = defineKind(schema, compile, renderSuspects);
