import type { APIRoute, GetStaticPaths } from 'astro';
import { files } from 'virtual:lessons';
import { labFrom, labScript } from '../../components/gdb/lab-files.ts';
import { LABS_FOLDER, RECORDING_FILE } from '../../components/kit/labs/recording.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(files.texts)
    .filter((file) => file.endsWith(`/${RECORDING_FILE}`))
    .map((file) => ({ params: { name: file.split('/').at(-2) } }));

export const GET: APIRoute = ({ params: { name = '' } }) => {
  const lab = labFrom((file) => files.texts[`${LABS_FOLDER}/${name}/${file}`] ?? '');
  return new Response(labScript(name, lab), { headers: { 'Content-Type': 'text/javascript' } });
};
