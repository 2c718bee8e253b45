/** For an inline script: `</script` or `<!--`, even in a string, changes where HTML ends it. */
export function escapeScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3C');
}
