/** Build-time checks, by searching every order, that what a playground says is true. */
import { checkAll, checkEach, refuse } from '../../model/faults.ts';
import {
  allSetups,
  createMachine,
  explore,
  failures,
  isReported,
  matchesMove,
  variantOf,
  type Machine,
  type Model,
  type Move,
  type Setup,
  type World,
} from '../../model/index.ts';
import { judgeVersion } from '../kit/verdicts/versions.ts';
import { quoted } from '../kit/words/quoted.ts';
import { growTree, judgeTree, leavesOf, pointsIn, type TurningPoint } from './outcomes/tree.ts';
import { offersIn } from './run.ts';
import type { Fix } from './scene.ts';

const LONGEST_RUN = 200;
const MOST_ENDS = 10;

function checkFix(model: Model, { id, changes, standing }: Fix): void {
  const { counterexample } = judgeVersion(model, { fix: id, changes });
  if (standing === 'right' && counterexample) {
    const { failure, moves, setup } = counterexample;
    throw new Error(
      `The right fix "${id}" fails in set-up ${JSON.stringify(setup)} after ${moves.join(', ')}: ${failure.message}`,
    );
  }
  if (standing !== 'right' && !counterexample)
    throw new Error(
      `No order fails with the fix "${id}", so it is not a wrong one. Mark it "right", or add a set-up that catches it.`,
    );
}

/** Half a fix counts as a wrong one. A fix that is wrongly marked would upset the count, so it comes first. */
export function checkFixes(model: Model, fixes: Fix[]): void {
  checkEach(fixes, (fix) => checkFix(model, fix));
  const right = fixes.filter(({ standing }) => standing === 'right');
  refuse([
    right.length === 0 && 'fixes: offer one that is "right".',
    right.length === fixes.length && 'fixes: offer at least one that fails.',
  ]);
}

function checkFirstMovesAreSafe(machine: Machine): void {
  const made: Move[] = [];
  let world: World = machine.start;
  while (made.length < LONGEST_RUN) {
    const [offer] = offersIn(machine, world);
    if (!offer) break;
    made.push(offer.move);
    world = machine.step(world, offer.move);
  }
  if (machine.ending(world)?.kind === 'clean') return;
  throw new Error(
    `Pressing the first button each time must finish safely, but ${made.slice(0, 30).join(', ')} does not. Buttons go by lane, then thread: list bad luck last.`,
  );
}

function checkOutcomes(model: Model, turningPoints: TurningPoint[], setup: Setup): void {
  const machine = createMachine(model, { setup });
  const searched = { machine, graph: explore(machine) };
  const where = `in set-up ${JSON.stringify(setup)}`;
  const points = pointsIn(turningPoints, setup);
  if (points.length < 3 || points.length > 5)
    throw new Error(
      `Name three to five turning points ${where}, not ${points.length}. A point's "setup" keeps it to the set-ups that need it.`,
    );
  const tree = growTree(points, searched);
  const judgements = judgeTree(points, tree, searched);
  const [path, mixed] =
    [...judgements].find(([, { canBeSafe, failing }]) => canBeSafe && failing) ?? [];
  if (mixed) {
    const labels = (path ?? '')
      .split('/')
      .flatMap((index) => (index ? (points[Number(index)]?.label ?? []) : []));
    throw new Error(
      `The turning points do not decide the outcome ${where}: after ${quoted(labels) || 'none of them'}, a run may still end either way. One that fails: ${mixed.failing?.moves.join(', ')}.`,
    );
  }
  const ends = leavesOf(tree).length;
  if (ends > MOST_ENDS)
    throw new Error(
      `The turning points fan out to ${ends} ends ${where}, and more than ${MOST_ENDS} cannot be read. Name fewer, or later ones.`,
    );
}

function checkMovesExist(model: Model, turningPoints: TurningPoint[]): void {
  const known = new Set(
    allSetups(model).flatMap((setup) =>
      explore(createMachine(model, { setup })).states.flatMap(({ edges }) =>
        edges.map(({ move }) => move),
      ),
    ),
  );
  refuse(
    turningPoints
      .flatMap(({ moves }) => moves)
      .filter((name) => ![...known].some((move) => matchesMove(name, move)))
      .map((name) => `"${name}" is not a move of the model. It has ${quoted(known)}.`),
  );
}

function checkTurningPoints(model: Model, turningPoints: TurningPoint[]): void {
  const setups = turningPoints
    .flatMap(({ setup = {} }) => Object.entries(setup))
    .flatMap(([name, options]) => options.map((option) => ({ [name]: option })));
  checkAll(
    // `variantOf` throws if a switch or an option is not the model's.
    () => checkEach(setups, (setup) => variantOf(model, { setup })),
    () => checkMovesExist(model, turningPoints),
  );
  // One missing point spoils many set-ups, so the first speaks for the rest.
  for (const setup of allSetups(model)) checkOutcomes(model, turningPoints, setup);
}

function checkPuzzle(model: Model, machine: Machine): void {
  const found = failures(explore(machine));
  if (found.length === 0)
    throw new Error('No order fails in the default set-up, so there is no puzzle.');
  const { reported } = model;
  if (!reported || found.some(({ failure }) => isReported(model, failure))) return;
  const waits = reported.waits ? ` and the waits ${JSON.stringify(reported.waits)}` : '';
  throw new Error(
    `No order in the default set-up fails as reported, with "${reported.kind}" in "${reported.in}"${waits}. Put first the options of each switch that allow it.`,
  );
}

export function checkGame(model: Model, turningPoints: TurningPoint[]): void {
  const machine = createMachine(model);
  checkAll(
    () => checkFirstMovesAreSafe(machine),
    () => checkPuzzle(model, machine),
    () => checkTurningPoints(model, turningPoints),
  );
}
