import { suspects } from '#figures';

export default suspects({
  question: 'Why was `p_adapter->p_ifc` bad?',
  suspects: {
    null: {
      name: 'Nobody had filled in `p_ifc` yet.',
      for: 'A new struct is often all zeros, and one forgotten assignment would leave it so.',
      against: 'The saved registers show what `p_ifc` held, and `0x1a140007` is not zero.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    answer: {
      name: 'A garbled packet from OpenSM overwrote it.',
      for: 'A machine that is going down might send anything.',
      against:
        'The stack starts at a timer, and `IB_TIMEOUT` means that the driver heard nothing. There was no answer to be garbled.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
    type: {
      name: 'The driver itself passed another of its structs as the context.',
      for: 'Nothing checks a `void *`, and this needs no second accident. The later driver does pass another struct.',
      against:
        'We lack the sending code of 2005, and every successful request would have had to survive the same mistake.',
      verdict: 'favoured',
    },
    freed: {
      name: 'The adapter was freed while the request waited.',
      for: 'Retries can take seconds, time enough for freed bytes to get a new owner. The later driver guards against just this.',
      against:
        'Someone would have had to shut the interface down just then. We have no sign that anyone did.',
      verdict: 'possible',
    },
    stranger: {
      name: "The result named other software, DAPL, so the context was DAPL's.",
      for: "This was Dar's reasoning: the result said DAPL, so its context was no adapter. He left open whether it had gone astray or `ipoib` had mishandled it.",
      against:
        'In the later source, `ipoib` itself puts that name on every address that it registers. Nothing is routed by name. We assume the same of the 2005 driver.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
  },
});
