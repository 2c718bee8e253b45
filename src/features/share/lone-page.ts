/** What goes in the head of a page that holds one figure or report, and nothing of the site. */

/** A saved file can load nothing and send nothing. */
export const SAVED_FILE_POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:";

/** It runs before the first paint, so that neither the still picture nor the wrong theme flashes. */
export const OPENING_SCRIPT = `{
  const { dataset } = document.documentElement;
  const theme = new URLSearchParams(location.search).get('theme');
  dataset.script = '';
  if (theme === 'light' || theme === 'dark') dataset.theme = theme;
}`;
