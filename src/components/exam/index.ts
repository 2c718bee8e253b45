import { defineKind } from '../kit/define/kind.ts';
import { compile, schema } from './compile.ts';
import { renderExam } from './render.ts';

export const exam = defineKind(schema, compile, renderExam);
