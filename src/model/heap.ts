/** The kernel's memory calls, and the failures that they raise. */
import { actorOf, fail } from './activation.ts';
import type { Activation } from './activation.ts';
import { lookUp, ModelError } from './errors.ts';
import { objectName } from './program.ts';
import type { HeapBlock } from './world.ts';

export function alloc(activation: Activation, object: string, length?: number): void {
  const { world, instruction, journal } = activation;
  if (lookUp(world.objects, object, 'object', instruction.where).life === 'live') {
    throw new ModelError(
      `${instruction.where} allocates "${object}", which is still live. Declare a second object.`,
    );
  }
  world.objects[object] = { life: 'live', fresh: true, length: length ?? null, freedBy: null };
  journal?.effects.push({ kind: 'alloc', object });
}

export function use(
  activation: Activation,
  object: string | null,
  access: { as?: string; index?: number } = {},
): void {
  if (object === null) {
    fail(activation, { kind: 'null', message: `${actorOf(activation)} follows a null pointer.` });
  }
  const block = blockOf(activation, object, 'uses');
  activation.journal?.effects.push({ kind: 'use', object });
  if (block.freedBy !== null) {
    const name = objectName(activation.program, object);
    const { freedLabel } = activation.program.system.objects?.[object] ?? {};
    const message = `${actorOf(activation)} uses ${name} after it has been ${freedLabel ?? 'freed'}.`;
    fail(activation, { kind: 'freed', message, object, freedBy: block.freedBy, freedLabel });
  }
  if (access.as !== undefined) checkType(activation, object, access.as);
  if (access.index !== undefined) checkIndex(activation, object, block, access.index);
}

export function free(activation: Activation, object: string | null): void {
  const actor = actorOf(activation);
  if (object === null)
    fail(activation, { kind: 'null', message: `${actor} frees a null pointer.` });
  const block = blockOf(activation, object, 'frees');
  if (block.freedBy !== null) {
    const { freedLabel } = activation.program.system.objects?.[object] ?? {};
    const message = `${actor} frees ${objectName(activation.program, object)} a second time.`;
    fail(activation, { kind: 'double-free', message, object, freedBy: block.freedBy, freedLabel });
  }
  block.life = 'freed';
  block.freedBy = activation.stack[0] ?? actor;
  activation.journal?.effects.push({ kind: 'free', object });
}

function blockOf({ world, instruction }: Activation, object: string, verb: string): HeapBlock {
  const block = lookUp(world.objects, object, 'object', instruction.where);
  if (block.life !== 'unborn') return block;
  throw new ModelError(
    `${instruction.where} ${verb} "${object}" before it is allocated. Allocate it, or mark it "live".`,
  );
}

function checkType(activation: Activation, object: string, expected: string): void {
  const { program, instruction } = activation;
  const type = program.system.objects?.[object]?.type;
  if (type === undefined) {
    throw new ModelError(
      `${instruction.where} uses "${object}" as "${expected}", but the object has no "type".`,
    );
  }
  if (type === expected) return;
  const name = objectName(program, object);
  const message = `${actorOf(activation)} uses ${name} as if its type were ${expected}, but it is ${type}.`;
  fail(activation, { kind: 'wrong-type', message, object });
}

function checkIndex(activation: Activation, object: string, block: HeapBlock, index: number): void {
  const { program, instruction } = activation;
  const { length } = block;
  if (length === null) {
    throw new ModelError(`${instruction.where} indexes "${object}", which was given no length.`);
  }
  if (index >= 0 && index < length) return;
  const name = objectName(program, object);
  const message = `${actorOf(activation)} uses index ${index} of ${name}, whose length is only ${length}.`;
  fail(activation, { kind: 'overrun', message, object });
}
