/** The time before a line of a Linux log, and the rest of the line. */
export const UPTIME = /^(\[ *\d+\.\d{6}\] ?)(.*)/;
