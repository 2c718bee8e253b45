import { showCode } from '../commands/index.ts';
import { applicable, lookUp, matchLine, type Rule } from '../evidence/index.ts';

const MESSAGE = /list_(?:add|del)\w* (?:corruption|double add)/;

const MEANINGS: [RegExp, string][] = [
  [/is LIST_POISON/, 'The entry holds the poison that `list_del` leaves, as if removed before'],
  [/double add/, 'The entry was already next to the place where it was to be added'],
  [/is NULL/, 'A link is null, as in an entry or head that was zeroed or never initialised'],
  [/should be/, 'A neighbour does not point back as it should'],
];

export const listCorruption: Rule = (evidence) => {
  const message = matchLine(evidence, MESSAGE)?.input;
  if (!message && !matchLine(evidence, /lib\/list_debug\.c/)) return null;
  return {
    kind: 'list-corruption',
    statement:
      'A check on a linked list failed: the links round an entry were not what adding or removing it requires.',
    working: applicable(
      message && lookUp(MEANINGS, message),
      'The stack shows who found the links wrong, which need not be who made them so',
    ),
    quote: message ? [message] : [],
    next: showCode(evidence),
  };
};
