import type { APIRoute, GetStaticPaths } from 'astro';
import { files } from 'virtual:lessons';
import { labFrom, labScript } from '../../components/gdb/lab-files.ts';
import { LABS_FOLDER } from '../../components/kit/labs/recording.ts';
import type { Scene } from '../../components/registry/scene.ts';
import { ENTRIES } from '../../site/course.ts';
import { lessonOf } from '../../site/lessons.ts';

function labsIn(scene: Scene): string[] {
  if (scene.kind === 'exam') return scene.crashes.map(({ lab }) => lab);
  return scene.kind === 'gdb' ? [scene.lab] : [];
}

/** Only the labs that a page uses are published. */
export const getStaticPaths: GetStaticPaths = async () => {
  const lessons = await Promise.all(ENTRIES.map(lessonOf));
  const names = lessons.flatMap(({ scenes }) => Object.values(scenes).flatMap(labsIn));
  return [...new Set(names)].map((name) => ({ params: { name } }));
};

export const GET: APIRoute = ({ params: { name = '' } }) => {
  const lab = labFrom((file) => files.texts[`${LABS_FOLDER}/${name}/${file}`] ?? '');
  return new Response(labScript(name, lab), { headers: { 'Content-Type': 'text/javascript' } });
};
