import { toySources } from '../components/kit/define/test-support.ts';
import { compileLesson, type Lesson, type LessonFolder } from './compile.ts';

export function toyLesson(
  figures: LessonFolder['figures'],
  contents?: Parameters<typeof toySources>[0],
): Lesson {
  return compileLesson({ ...toySources(contents), figures });
}
