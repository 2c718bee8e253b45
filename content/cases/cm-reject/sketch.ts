/** The handler that the `flow` figure runs, and the worksheet prints. */
export const code = `
void __rej_handler(p_mad)
{
  kcep_t *p_cep = NULL;
  if (has_no_id(p_mad)) goto err1;
  lock();
  p_cep = look_up(p_mad);
  if (!p_cep) goto err2;
  if (wrong_sender(p_cep, p_mad)) {
err2:
    unlock();
err1:
    ib_put_mad(p_mad);
    AL_EXIT();
  }
  __process_rej(p_cep, p_mad);
  unlock();
}`;

export const watch = { p_cep: 'NULL', 'the lock': 'not held', 'the message': 'ours' };
export const LOOK_UP = ['kcep_t', 'has_no_id', 'lock();#1', 'look_up'];
export const CLEANED = { 'the lock': 'released', 'the message': 'given back' };
