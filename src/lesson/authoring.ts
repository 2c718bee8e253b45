/** What a lesson's `figures/*.ts`, `teach.ts` and `terms.ts` import as `#figures`. */
export type { ExamQuestion } from '../components/exam/compile.ts';
export type { Definition } from '../components/prose/terms.ts';
export * from '../components/registry/kinds.ts';
export { replay } from '../components/replay/index.ts';
export { teaching } from './teaching-schema.ts';
export { terms } from './terms.ts';
