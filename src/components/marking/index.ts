import { defineKind } from '../kit/define/kind.ts';
import { compile, schema } from './compile.ts';
import { renderMarking } from './render.ts';

export const marking = defineKind(schema, compile, renderMarking);
