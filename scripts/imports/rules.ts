/** The order of imports, as rules for dependency-cruiser. docs/architecture.md draws it. */
import type { IForbiddenRuleType } from 'dependency-cruiser';

/** Lowest first. Each imports only from those before it. */
const LAYERS = [
  'crash|model',
  'drawing',
  'components',
  'lesson',
  'bundle',
  'features',
  'exports',
  'site',
  'layouts',
  'audit',
  'pages|cli',
];

const TEST = String.raw`[./](test|test-support)\.ts$`;
const KIT = String.raw`^src/(lesson/authoring|crash/index|model/index)\.ts$`;

export const RULES: IForbiddenRuleType[] = [
  ...LAYERS.map((layer, index): IForbiddenRuleType => ({
    name: 'layers',
    comment: 'A layer imports only from those before it.',
    from: { path: `^src/(${layer})/` },
    to: {
      path: '^(src|content|templates|scripts|tests)/',
      pathNot: `^src/(${['$1', ...LAYERS.slice(0, index)].join('|')})/`,
    },
  })),
  {
    name: 'no-layer',
    comment: 'Every file of src/ lies in a layer.',
    from: { path: '^src/', pathNot: `^src/(${LAYERS.join('|')})/` },
    to: {},
  },
  {
    name: 'file-cycle',
    comment: 'No file imports itself by way of others.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'folder-cycle',
    comment: 'No folder imports itself by way of others.',
    scope: 'folder',
    from: { path: '^src/' },
    to: { circular: true },
  },
  // The rule above takes a folder and its subfolders as one.
  ...[1, 2, 3].map((depth) => ({
    name: 'parent-folder',
    comment: "A folder's own files use its subfolders, never the reverse.",
    from: { path: `^(src/.+/)${'[^/]+/'.repeat(depth)}[^/]+$` },
    to: { path: '^$1[^/]+$' },
  })),
  {
    name: 'unresolved',
    comment: 'Nothing is at this path. D3 is imported by module, such as "d3-selection".',
    from: {},
    to: { couldNotResolve: true, pathNot: '^(virtual|astro):' },
  },
  {
    name: 'sealed',
    comment: 'crash/ and model/ run in browsers too. The package inlines these two libraries.',
    from: { path: '^src/(crash|model)/', pathNot: TEST },
    to: { pathNot: ['^src/', '^node_modules/(@exodus/bytes|d3-array)/'] },
  },
  {
    name: 'audit',
    comment: 'audit/ runs in an installed package, which has no test runner.',
    from: { path: '^src/audit/', pathNot: TEST },
    to: {
      pathNot: ['^src/', '^node_modules/(playwright-core|axe-core)/'],
      dependencyTypesNot: ['core'],
    },
  },
  {
    name: 'lesson-kit',
    comment: 'A lesson imports only #figures, #model, #crash and its own files.',
    from: { path: '^(content/[^/]+/[^/]+/|templates/[^/]+/|content/[^/]+$)', pathNot: TEST },
    to: { pathNot: ['^$1', KIT] },
  },
  {
    name: 'lesson-kit',
    comment: "A lesson's test may also import Vitest, fast-check and Node's modules.",
    from: { path: `^(content/[^/]+/[^/]+/).*${TEST}` },
    to: {
      pathNot: ['^$1', KIT, '^node_modules/(vitest|fast-check)/'],
      dependencyTypesNot: ['core'],
    },
  },
];
