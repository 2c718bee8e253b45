import { timeline } from '#figures';

const [ACCEPT, REFUSE] = ['callback.answer:accept', 'callback.answer:refuse'];
const OFFER = ['card.announce', 'worker.take', 'worker.insert'];

export default timeline({
  title: 'One port, in our model',
  rows: ['context 1', 'context 2', 'in the map'],
  race: {
    run: 'fatal',
    move: 'card.announce',
    question: 'When does the card repeat the GUID?',
    fix: ['checkInsert', 'waitForever'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Our story',
      ending: 'reported',
      beats: [
        {
          through: OFFER,
          caption:
            'The [card]{actor1} announces a port. The [worker]{actor2} makes context 1 and inserts it in the map.',
        },
        {
          through: [ACCEPT, 'worker.settle'],
          caption:
            "The [client]{actor3} accepts, so the context stays. Its callback has its own lane here, but runs on the worker's thread.",
        },
        {
          through: ['card.announce', 'worker.take'],
          caption: 'The card announces **the same GUID again**, and the worker makes context 2.',
          claim: 'inferred',
        },
        {
          through: ['worker.insert'],
          caption: 'The map declines it, and still holds context 1. The worker does not notice.',
          claim: 'inferred',
        },
        {
          through: [REFUSE],
          caption: 'This time the client refuses. It may have recognised a port that it holds.',
        },
        {
          through: ['worker.settle'],
          caption:
            'The error path unlinks context 2 and [follows a null link]{fault}. One thread did it all: there was no race to lose.',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'Healthy',
      setup: { card: 'restart' },
      ending: 'clean',
      beats: [
        {
          through: [...OFFER, ACCEPT, 'worker.settle'],
          caption: 'As before, context 1 goes into the map and the [client]{actor3} accepts.',
        },
        {
          through: ['card.announce', 'worker.take'],
          caption:
            'This time the [card]{actor1} first **withdraws its port**. The [worker]{actor2} frees context 1, and the map is empty.',
        },
        {
          through: OFFER,
          caption: 'So when the GUID comes back, context 2 really goes into the map.',
        },
        {
          through: [REFUSE, 'worker.settle'],
          caption: 'The same refusal runs the same error path. The links are good, and it works.',
        },
      ],
    },
    {
      id: 'race',
      label: 'The rival',
      setup: { card: 'restart', client: 'timeout' },
      ending: { kind: 'freed', in: 'cl_qmap_remove_item' },
      beats: [
        {
          through: [...OFFER, 'worker.ask'],
          caption:
            'No repeat this time. Context 1 goes into the map, and the [worker]{actor2} enters the callback, which stalls.',
        },
        {
          through: ['leaver.leave'],
          caption:
            'On another thread, the [client]{actor3} asks to leave. It waits for the busy worker, with a [time limit]{time}.',
        },
        {
          through: ['timer.expire', 'leaver.clean'],
          caption:
            'The [limit runs out]{time}, and the clean-up is forced. It frees the context that the worker is still using.',
        },
        {
          through: [REFUSE, 'worker.settle'],
          caption:
            'At last the callback refuses. The worker [unlinks freed memory]{fault}, in the same function as the real crash.',
        },
      ],
    },
  ],
});
