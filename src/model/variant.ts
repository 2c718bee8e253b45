import { lookUp, ModelError, unknownName } from './errors.ts';
import { checkAll, checkEach } from './faults.ts';
import { mapValues } from './records.ts';
import type { Variant } from './trace.ts';
import type { Model, Setup } from './types.ts';

/** Checks a model against its own state type, then hides that type from the rest of the site. */
export function defineModel<S>(model: Model<S>): Model {
  return model as Model;
}

/** Fills in default options, and puts the changes in the model's order. */
export function variantOf(model: Model, wanted: Partial<Variant> = {}): Variant {
  const { setup = {}, changes = [] } = wanted;
  const known = model.changes ?? [];
  checkAll(
    () =>
      checkEach(Object.entries(setup), ([id, option]) => {
        const { options } = lookUp(model.switches, id, 'switch', 'The set-up');
        lookUp(options, option, 'option', `The set-up of "${id}"`);
      }),
    () =>
      checkEach(changes, (change) => {
        if (!known.includes(change)) throw unknownName('The fix', 'change', change, known);
      }),
  );
  return {
    setup: mapValues(model.switches, ({ options }, id) => {
      const option = setup[id] ?? Object.keys(options)[0];
      if (option === undefined) throw new ModelError(`Switch "${id}" needs at least one option.`);
      return option;
    }),
    changes: known.filter((change) => changes.includes(change)),
  };
}

/** Every combination of the switches, with the default first. */
export function allSetups(model: Model): Setup[] {
  return Object.entries(model.switches ?? {}).reduce<Setup[]>(
    (setups, [id, { options }]) =>
      setups.flatMap((setup) => Object.keys(options).map((option) => ({ ...setup, [id]: option }))),
    [{}],
  );
}
