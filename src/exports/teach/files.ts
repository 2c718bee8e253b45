/** The downloads, as the trainer's page and `/downloads/` list them. */
import { pathTo } from '../../components/kit/page/paths.ts';
import { markup, type Html } from '../../drawing/html.ts';

export interface Download {
  file: string;
  name: string;
  use: string;
}

export const COURSE_ZIP: Download = {
  file: 'course.zip',
  name: 'The whole course',
  use: 'Unzip it and open `index.html`.',
};

export function packagesOf(slug: string): Download[] {
  return [
    {
      file: `${slug}-scorm12.zip`,
      name: 'SCORM 1.2',
      use: 'For a learning management system. Try this one first.',
    },
    { file: `${slug}-scorm2004.zip`, name: 'SCORM 2004', use: 'For a system that asks for it.' },
  ];
}

export function downloadsOf(slug: string): Download[] {
  return [
    {
      file: `${slug}.html`,
      name: 'The lesson in one file',
      use: 'Open it in a browser. It needs no network.',
    },
    { file: `${slug}.pptx`, name: 'Slides', use: 'For PowerPoint and Google Slides.' },
    ...packagesOf(slug),
  ];
}

export function linkToFile({ file, name }: Download): Html {
  return markup`<a href="${pathTo(`/downloads/${file}`)}" download>${name}</a>`;
}
