/** The script of the site's own pages. Embeds and downloads have `exports/runtime.ts`. */
import models from 'virtual:lessons/models';
import { trackPlace } from '../features/page/place.ts';
import { start } from '../features/start.ts';

start(async (file) => models[file]?.());
trackPlace();
