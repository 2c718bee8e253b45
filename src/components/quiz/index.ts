import { defineKind } from '../kit/define/kind.ts';
import { compile, schema } from './compile.ts';
import { renderQuiz } from './render.ts';

export const quiz = defineKind(schema, compile, renderQuiz);
