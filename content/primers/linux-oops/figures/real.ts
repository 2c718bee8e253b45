import { walk } from '#figures';

export default walk({ title: 'A real stack, from our own driver', lab: 'nullblk-poll-timeout' });
