/** The cancel that the `cancel` and `repair` figures run, with its fix. */
export const code = `
ib_modify_mad(…) // to cancel req
{
  req->status = IB_WC_WR_FLUSH_ERR;
+ active = req->refcount > 1 ||
+          !req->timeout;
  if (req->timeout) req->refcount--;
- active = req->refcount > 1 ||
-          !req->timeout;
  if (active) req->timeout = 0;
  else ib_reset_mad_timeout(req, 0);
}`;

export const watch = { refcount: '2', active: 'not set', 'its list': 'send list' };
