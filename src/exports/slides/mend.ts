/** Puts right what pptxgenjs writes against the format's rules, and compresses the result. */
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';

const PROPERTIES = /<a:pPr\b[^>]*?(?:\/>|>.*?<\/a:pPr>)/gs;

/** pptxgenjs repeats a paragraph's properties before every run. They may come only once, first. */
function propertiesOnce(xml: string): string {
  return xml.replace(/<a:p>.*?<\/a:p>/gs, (paragraph) =>
    paragraph.replace(PROPERTIES, (found, at) => (at === '<a:p>'.length ? found : '')),
  );
}

/** pptxgenjs numbers tables apart from other shapes, so two shapes of a slide can share an id. */
function uniqueIds(xml: string): string {
  let id = 0;
  return xml.replace(/<p:cNvPr id="\d+"/g, () => `<p:cNvPr id="${++id}"`);
}

/** pptxgenjs writes all the notes as one run, in which a line break is only white space. */
function notesAsParagraphs(xml: string): string {
  return xml.replace(/(?<=<a:t>)[^<]+/g, (text) =>
    text.replace(/\r?\n/g, '</a:t></a:r></a:p><a:p><a:r><a:rPr lang="en-GB"/><a:t>'),
  );
}

export function mend(pptx: Uint8Array): Uint8Array {
  const parts = unzipSync(pptx, { filter: ({ name }) => !name.endsWith('/') });
  const mended = (name: string, xml: string): string => {
    if (name.startsWith('ppt/slides/slide')) return uniqueIds(propertiesOnce(xml));
    if (name.startsWith('ppt/notesSlides/notes')) return notesAsParagraphs(xml);
    // pptxgenjs lists a slide master for every slide, though there is only one.
    return xml.replace(/<Override PartName="\/([^"]+)"[^>]*>/g, (entry, part: string) =>
      part in parts ? entry : '',
    );
  };
  const files: Zippable = {};
  for (const [name, bytes] of Object.entries(parts)) {
    files[name] = name.endsWith('.png')
      ? [bytes, { level: 0 }]
      : strToU8(mended(name, strFromU8(bytes)));
  }
  return zipSync(files, { level: 3 });
}
