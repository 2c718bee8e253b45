/** The fields of a model, which has types and no schema. */
import ts from 'typescript';
import { checker, meaningOf } from './sources.ts';
import { code, type Field } from './table.ts';

/** As the source writes it, which is shorter than the compiler's own spelling. */
function written(declaration: ts.Declaration): string {
  if (ts.isMethodSignature(declaration)) {
    const parameters = declaration.parameters.map((each) => each.getText()).join(', ');
    return `(${parameters}) => ${declaration.type?.getText()}`;
  }
  const { type } = declaration as ts.PropertySignature | ts.TypeAliasDeclaration;
  return (
    type
      ?.getText()
      .replace(/\s+/g, ' ')
      .replace(/^\| |^readonly /, '') ?? ''
  );
}

/** The fields that a type declares itself, in any of its alternatives. Other types are one row. */
export function fieldsOfType(symbol: ts.Symbol): Field[] {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const [home] = symbol.declarations ?? [];
  const members = (type.isUnion() ? type.types : [type])
    .flatMap((each) => each.getProperties())
    .filter(({ declarations }) => ts.findAncestor(declarations?.[0], (node) => node === home));
  if (home && members.length === 0)
    return [{ path: symbol.name, type: code(written(home)), need: '', meaning: meaningOf(symbol) }];
  // An interface of methods and constants is one that the engine gives to the author.
  const isGiven = members.every(
    ({ valueDeclaration: member }) =>
      member &&
      (ts.isMethodSignature(member) ||
        ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Readonly),
  );
  return [...Map.groupBy(members, ({ name }) => name)].map(([path, forms]) => ({
    path,
    type: code(
      [...new Set(forms.flatMap((form) => form.declarations ?? []).map(written))].join(' | '),
    ),
    need: forms.some(({ flags }) => flags & ts.SymbolFlags.Optional)
      ? ''
      : isGiven
        ? 'given'
        : 'required',
    meaning: [...new Set(forms.map(meaningOf))].join(' ').trim(),
  }));
}
