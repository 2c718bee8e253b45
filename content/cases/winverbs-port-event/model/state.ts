/** What the program, the event and the removal share. */
export interface State {
  /** How many slots the device has. Zero until it is opened. */
  count: number;
  /** Cleared by removal. The real driver keeps a handle, `hVerbsDevice`. */
  open: boolean;
  listening: boolean;
  /** The card's driver still passes events on. */
  delivering: boolean;
  /** The port whose link went down, from 1. */
  port: number | null;
  index: number | null;
}
