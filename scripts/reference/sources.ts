/** The types and doc comments of what an author writes, as the TypeScript compiler reads them. */
import { join } from 'node:path';
import ts from 'typescript';
import { PROJECT_ROOT } from '../site.ts';

const FILES = {
  figures: 'src/lesson/authoring.ts',
  frontMatter: 'src/lesson/front-matter.ts',
  model: 'src/model/types.ts',
};

const program = ts.createProgram(
  Object.values(FILES).map((file) => join(PROJECT_ROOT, file)),
  {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    allowImportingTsExtensions: true,
    noEmit: true,
    types: [],
  },
);

export const checker = program.getTypeChecker();

export function exportsOf(name: keyof typeof FILES): ts.Symbol[] {
  const file = program.getSourceFile(join(PROJECT_ROOT, FILES[name]));
  const module = file && checker.getSymbolAtLocation(file);
  return module ? checker.getExportsOfModule(module) : [];
}

/** A field that is written in shorthand, such as `claim`, may take the comment of that constant. */
export function meaningOf(symbol: ts.Symbol | undefined): string {
  const own = ts.displayPartsToString(symbol?.getDocumentationComment(checker));
  if (own || !symbol) return own.replace(/\s+/g, ' ');
  const constant = checker.getShorthandAssignmentValueSymbol(symbol.declarations?.[0]);
  const isImported = constant && constant.flags & ts.SymbolFlags.Alias;
  return meaningOf(isImported ? checker.getAliasedSymbol(constant) : constant);
}

/** The field of this name in a type, or in the lists, records and alternatives that it is made of. */
export function fieldIn(type: ts.Type, name: string): ts.Symbol | undefined {
  if (!type.isUnionOrIntersection() && !(type.flags & ts.TypeFlags.Object)) return undefined;
  const item = type.getNumberIndexType() ?? type.getStringIndexType();
  const parts = type.isUnion() ? type.types : item && [item];
  if (!parts) return type.getProperty(name);
  return parts.map((part) => fieldIn(part, name)).find(Boolean);
}

export function typeAt(type: ts.Type, ...path: string[]): ts.Type {
  return path.reduce((holder, name) => {
    const field = holder.getProperty(name);
    if (!field) throw new Error(`${checker.typeToString(holder)} has no "${name}".`);
    return checker.getTypeOfSymbol(field);
  }, type);
}
