import { stack } from '#figures';

export default stack({
  title: 'Seventeen frames, five layers',
  context: 'Runs in the DPC that follows an interrupt',
  fault: '__process_rej',
  faultLabel: 'assertion failed',
  frames: {
    DbgBreakPoint: { layer: 'Alarm', job: 'Hands control to the debugger.', frameless: true },
    RtlAssert: { job: 'Reports a failed assertion.', args: ['the test', 'the file', 'line 883'] },
    __process_rej: {
      layer: 'Connection manager',
      job: 'Acts on a reject, given its connection.',
      args: ['the connection: null', 'the message'],
    },
    __rej_handler: { job: 'Finds the connection that a reject is about.', args: ['the message'] },
    __cep_mad_recv_cb: { job: 'Sees that the message is a reject.' },
    __mad_svc_recv_done: {
      layer: 'Message delivery',
      job: 'Calls up into the connection manager.',
      args: [null, null, 'the message'],
    },
    mad_disp_recv_done: { job: 'Looks up whom the message is for.', args: [null, 'the message'] },
    process_mad_recv: { job: 'Starts one message on its way up.', args: [null, 'the message'] },
    spl_qp_comp: { job: 'Collects the messages that have arrived.' },
    spl_qp_recv_comp_cb: { job: 'Hears that control messages have arrived.' },
    ci_ca_comp_cb: { job: 'Passes the news to whoever made the queue.' },
    cq_comp_handler: { layer: 'Network card', job: "Passes the news out of the card's driver." },
    mthca_cq_completion: { job: 'Finds the queue that has news.' },
    mthca_eq_int: { job: 'Asks the card what has happened.' },
    mthca_tavor_dpc: { job: "Does the work that the card's interrupt asked for." },
    KiRetireDpcList: {
      layer: 'Windows',
      job: 'Runs each DPC that is due.',
      context: 'Part of Windows',
    },
    KiIdleLoop: {
      job: 'What a processor runs when it has no work.',
      context: 'Part of Windows',
      frameless: true,
    },
  },
  unwind: [
    {
      to: 'RtlAssert',
      arg: 2,
      caption:
        'The top two rows are only the alarm. They say where it went off: line `0x373`, or 883, of their caller.',
      claim: 'derived',
    },
    {
      to: '__process_rej',
      arg: 0,
      caption:
        'That caller was **handed** a [null connection]{fault}. It noticed the bad value, but it did not make it. Go one row down.',
    },
    {
      to: '__rej_handler',
      arg: 0,
      caption:
        'Only the first word here is an argument: the message, `8941e7d0`. **No connection came in, yet a null one went out.**',
      claim: 'inferred',
    },
    {
      to: '__mad_svc_recv_done',
      arg: 2,
      caption:
        'In the later source the next function takes the message as its fourth argument, and only three are printed. One more down, here is the same [message]{focus}, `8941e7d0`.',
      claim: 'inferred',
    },
    {
      to: 'process_mad_recv',
      arg: 1,
      caption:
        'And here again. Five rows agree on it. This whole layer only passes one message along.',
      claim: 'derived',
    },
    {
      to: 'mthca_tavor_dpc',
      caption:
        "Seven more hops reach the DPC of `mthca`, the network card's driver. The message came in from the network.",
    },
    {
      caption:
        'Five layers, one sentence: the card got a message, it was delivered, and the connection manager [failed a check]{fault} on it.',
    },
  ],
  replay: [
    {
      to: 'KiRetireDpcList',
      caption: '**Windows.** An idle processor finds a DPC waiting, and runs it.',
    },
    {
      to: 'cq_comp_handler',
      caption: '**Network card.** Its driver learns that something has arrived.',
    },
    {
      to: '__mad_svc_recv_done',
      caption: '**Message delivery.** Six calls fetch the message and find out who wants it.',
    },
    {
      to: '__rej_handler',
      caption:
        '**Connection manager.** The message is a reject, so it goes to the handler for rejects.',
    },
    { to: '__process_rej', caption: 'The handler passes it on, with a [null connection]{fault}.' },
    {
      to: 'DbgBreakPoint',
      caption: '**Alarm.** The assertion fails, and the machine stops in the debugger.',
    },
  ],
});
