import { defineKind } from '../kit/define/kind.ts';
import { timeline } from '../timeline/index.ts';
import { compile, schema } from './compile.ts';

export const replay = defineKind(schema, compile, timeline.render);
