export interface State {
  client: 'idle' | 'waiting' | 'connected' | 'closed';
  retries: number;
  frozen: boolean;
  /** The server has a connection for this asker. */
  known: boolean;
  /** The reject being handled comes from another sender. */
  stray: boolean;
  /** The handler's `p_cep`, its pointer to the connection. */
  cep: string | null;
}
