import { markup } from '../../drawing/html.ts';

/** As they stand in the names of the zips. */
export const EDITIONS = ['12', '2004'] as const;
export type Edition = (typeof EDITIONS)[number];

const SCHEMAS = {
  '12': {
    version: '1.2',
    packaging: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    adl: 'http://www.adlnet.org/xsd/adlcp_rootv1p2',
    typeAttribute: 'scormtype',
  },
  '2004': {
    version: '2004 4th Edition',
    packaging: 'http://www.imsglobal.org/xsd/imscp_v1p1',
    adl: 'http://www.adlnet.org/xsd/adlcp_v1p3',
    typeAttribute: 'scormType',
  },
};

/** The package's one file, which the LMS launches. */
export const LAUNCH_PAGE = 'index.html';

/** An identifier is an XML name, so it cannot start with a slug such as `0x9f`. */
export function manifest(edition: Edition, slug: string, title: string): string {
  const { version, packaging, adl, typeAttribute } = SCHEMAS[edition];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="unwound-${slug}" version="1" xmlns="${packaging}" xmlns:adlcp="${adl}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${version}</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lesson" identifierref="page">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:${typeAttribute}="sco" href="${LAUNCH_PAGE}">
      <file href="${LAUNCH_PAGE}"/>
    </resource>
  </resources>
</manifest>
`.markup;
}
