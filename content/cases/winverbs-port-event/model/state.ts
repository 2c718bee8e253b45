/** What the program, the event and the removal share. */
export interface State {
  /** `PortCount`, the length of `pPorts`. Zero until the card is opened. */
  count: number;
  /** `hVerbsDevice` is set. A removal clears it. */
  open: boolean;
  /** The `WV_DEVICE` is on `event_list`. */
  listening: boolean;
  /** The card's driver still passes events on. */
  delivering: boolean;
  /** The port whose link went down, from 1. */
  port: number | null;
  index: number | null;
}
