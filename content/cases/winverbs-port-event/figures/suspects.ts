import { suspects } from '#figures';

export default suspects({
  question: 'Why did using `pPorts[1]` crash the machine?',
  suspects: {
    event: {
      name: 'The event was corrupt.',
      for: '`vendor_specific` holds text, as it might if a string had overrun into the event.',
      against:
        '`ca_event_handler` never writes that field, and the handler never reads it. The three fields in use all make sense.',
      claim: 'source',
      verdict: 'ruled out',
    },
    closing: {
      name: 'The event overlapped an ordinary open or close.',
      for: 'The machine has several processors, and an event can come at any time.',
      against:
        'In the later source, opening makes the array before it asks for events. Closing stops them first, and waits for any running handler.',
      claim: 'source',
      verdict: 'ruled out',
    },
    short: {
      name: 'The array was too short.',
      for: "Hefty's excerpt shows no check on the index, though it has gaps. In the later source `PortCount` leaves out Ethernet ports, so two ports can mean one element.",
      against: 'The mails never show `PortCount`. Hefty guessed that it was 2.',
      verdict: 'favoured',
    },
    freed: {
      name: 'The card was removed, and the array had been freed.',
      for: 'The later source has a real bug of this kind.',
      against: 'Nobody mentions a removal, and it would hit port 1 just as readily.',
      verdict: 'possible',
    },
    overwritten: {
      name: 'Some other code overwrote the array.',
      for: 'It would crash on the same line. Hefty offered it as a guess.',
      against:
        'Nothing points to it. And if the other crashes were the same, a stray write hit one small array every time.',
      claim: 'inferred',
      verdict: 'possible',
    },
  },
});
