import { stack } from '#figures';

export default stack({
  title: 'The stack, rebuilt from the source',
  context: 'Runs in answer to an interrupt from the card',
  faultLabel: 'crashed here',
  reconstructed: [
    { name: 'WvDeviceCompleteRequests', reported: true },
    { name: 'WvDeviceEventHandler', reported: true },
    { name: 'ca_event_handler' },
    { name: 'event_handler' },
    { name: 'ib_dispatch_event' },
    { name: 'mlx4_ib_event' },
    { name: 'mlx4_dispatch_event' },
    { name: 'mlx4_eq_int' },
    { name: 'mlx4_dpc' },
  ],
  frames: {
    WvDeviceCompleteRequests: {
      job: 'Wakes the programs that wait on one port.',
      layer: 'WinVerbs',
      locks: 'event_list_lock',
    },
    WvDeviceEventHandler: {
      job: 'The handler: reads the event.',
      locks: 'event_list_lock',
    },
    ca_event_handler: {
      job: 'Builds the event, locks its list of handlers and calls each.',
      layer: "Card's driver",
      locks: 'event_list_lock',
    },
    event_handler: { job: 'Only a relay, despite its name.' },
    ib_dispatch_event: { job: 'Tells each driver that asked for news.' },
    mlx4_ib_event: { job: "Puts the news in InfiniBand's terms." },
    mlx4_dispatch_event: { job: "Tells each part of the card's driver." },
    mlx4_eq_int: { job: 'Reads "port went down" from the card.' },
    mlx4_dpc: { job: 'Does the work that an interrupt left for later.' },
  },
  unwind: [
    {
      to: 'WvDeviceCompleteRequests',
      caption:
        'Hefty names [the function that crashed]{fault}. He gives no offsets or sizes, so all our bars are alike.',
      claim: 'reported',
    },
    {
      to: 'WvDeviceEventHandler',
      caption:
        'He also shows its caller: the handler, where Habusha printed the event. **The evidence ends here.**',
      claim: 'reported',
    },
    {
      to: 'ca_event_handler',
      caption:
        'Who calls the handler? In the source, `ca_event_handler` does. **It builds the event**, in its own frame.',
      claim: 'inferred',
    },
    {
      to: 'ib_dispatch_event',
      caption:
        "Keep searching for callers. These layers hand the news along, and none of them changes the port's number.",
      claim: 'inferred',
    },
    {
      to: 'mlx4_eq_int',
      caption:
        'This one reads the news from the hardware. So the 2 in `port_number` comes **from the card itself**.',
      claim: 'inferred',
    },
    {
      to: 'mlx4_dpc',
      caption:
        'The route starts with an interrupt, the signal by which a card asks for attention. Windows runs this function in answer.',
      claim: 'inferred',
    },
    {
      caption:
        'Two frames are reported and seven are rebuilt. The test program is in none of them: the card started this.',
      claim: 'inferred',
    },
  ],
});
