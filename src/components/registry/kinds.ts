/** Every kind of figure, by the name that authors call. A stepped one is also in `layouts.ts`. */
export { diagram } from '../diagram/index.ts';
export { disassembly } from '../disassembly/index.ts';
export { dump } from '../dump/index.ts';
export { exam } from '../exam/index.ts';
export { flow } from '../flow/index.ts';
export { gdb } from '../gdb/index.ts';
export { lifetime } from '../lifetime/index.ts';
export { marking } from '../marking/index.ts';
export { memory } from '../memory/index.ts';
export { playground } from '../playground/index.ts';
export { quiz } from '../quiz/index.ts';
export { stack } from '../stack/index.ts';
export { suspects } from '../suspects/index.ts';
export { timeline } from '../timeline/index.ts';
export { waits } from '../waits/index.ts';
export { walk } from '../walk/index.ts';
