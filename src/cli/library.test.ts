import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** Prints the built-ins that importing its argument adds, replaces or removes. */
const PROBE = `
  // Node 20 lacks these, and a patch that fills a gap would otherwise go unseen.
  delete Map.groupBy;
  delete Object.groupBy;
  const builtIns = () => new Map(
    Object.getOwnPropertyNames(globalThis)
      .filter((name) => /^[A-Z]|^globalThis$/.test(name))
      .flatMap((name) => [[name, globalThis[name]], [name + '.prototype', globalThis[name]?.prototype]])
      .flatMap(([name, owner]) => Reflect.ownKeys(Object(owner)).map((key) => {
        const { value, get } = Object.getOwnPropertyDescriptor(owner, key);
        return [name + '.' + String(key), get ?? value];
      })),
  );
  // Node defines some globals when they are first read.
  builtIns();
  const before = builtIns();
  await import(process.argv[1]);
  const after = builtIns();
  const names = [...new Set([...before.keys(), ...after.keys()])];
  console.log(JSON.stringify(names.filter((name) => !Object.is(before.get(name), after.get(name)))));
`;

function globalsChangedBy(url: string): unknown {
  const args = ['--input-type=module', '--eval', PROBE, url];
  return JSON.parse(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout);
}

test('importing the library changes no global', () => {
  expect(globalsChangedBy(new URL('library.ts', import.meta.url).href)).toEqual([]);
});

test('a module that fills in a missing built-in would be caught', () => {
  const patch = encodeURIComponent('Map.groupBy ??= () => new Map();');
  expect(globalsChangedBy(`data:text/javascript,${patch}`)).toEqual(['Map.groupBy']);
});
