/** The classic script of embeds, single files, the course zip and SCORM packages. */
// These two act only in their own kind of page, and must run before the figures start.
import './embed/client.ts';
import './scorm/client.ts';
import { start } from '../features/start.ts';
import type { Model } from '../model/index.ts';

declare global {
  /** By file. Each lesson's own script has added its model. */
  var unwoundModels: Record<string, Model> | undefined;
}

start(async (file) => self.unwoundModels?.[file]);
