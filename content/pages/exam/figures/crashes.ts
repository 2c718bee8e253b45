import { exam } from '#figures';
import { barometer } from '../crashes/barometer.ts';
import { beacon } from '../crashes/beacon.ts';
import { charger } from '../crashes/charger.ts';
import { mixer } from '../crashes/mixer.ts';
import { plotter } from '../crashes/plotter.ts';
import { turnstile } from '../crashes/turnstile.ts';

export default exam({
  title: 'Six crashes',
  crashes: [mixer, turnstile, charger, barometer, beacon, plotter],
});
