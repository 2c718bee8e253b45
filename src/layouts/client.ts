/** The script of the site's own pages. Embeds and downloads have `exports/runtime.ts`. */
import { trackPlace } from '../features/page/place.ts';
import { start } from '../features/start.ts';

// The table of models grows with the course, so it is no part of a page's first load.
start(async (file) => (await import('virtual:lessons/models')).default[file]?.());
trackPlace();
