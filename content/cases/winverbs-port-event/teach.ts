import { teaching } from '#figures';

export default teaching({
  objectives: [
    'ask of each field in a struct who wrote it and who reads it;',
    'recognise text in a hex value, and name three ways for it to get there;',
    'get from a pointer to a member back to the struct around it;',
    'check that an index and a length count the same thing;',
    'name the one value that would decide between two theories.',
  ],
  assumes:
    'Learners need C arrays and struct offsets. The worksheet gives the few ASCII codes that they need.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        'One engineer sees the crash a few times in a week, and another cannot cause it at all. Take a show of hands: who thinks that it is a race? Keep the count.',
    },
    {
      minutes: 8,
      title: 'Question five fields',
      figures: ['evidence'],
      notes:
        'Show the dump, and hand out the worksheet for questions 1 and 2. Let the room enjoy the text in `vendor_specific` and build theories on it. Do not warn them off.',
    },
    {
      minutes: 8,
      title: 'Follow the event',
      figures: ['stack', 'device'],
      notes:
        'Step through the stack, and say why it is dashed: the mails that we have hold none. Pairs answer questions 3 and 4, then check their sums against the slide of the `WV_DEVICE`. End on the sketch.',
    },
    {
      minutes: 8,
      title: 'Vote on the suspects',
      figures: ['suspects', 'overrun'],
      notes:
        'Pairs answer question 5, then vote. One slide gives all the verdicts. Ask who wrote `PortCount`, then show the slide of the mixed card.',
    },
    {
      minutes: 5,
      title: 'Overrun or race?',
      figures: ['trigger'],
      notes:
        'Step through the mixed card. Then show the rival race in the browser: it ends on the same line. Count what each needs, then take the opening vote again.',
    },
    {
      minutes: 7,
      title: 'Play both stories',
      figures: ['play'],
      notes:
        'In the browser, half of the room crashes the mixed card. The other half sets port 2 to InfiniBand and removes the card. Each half picks from the slide of fixes. The next slide shows which survive both stories.',
    },
    {
      minutes: 6,
      title: 'Close',
      figures: ['quiz'],
      notes:
        'Show the fix. Before the verdict, ask what one thing learners would have had the reporter print. Take one discussion question, and do the first quiz question together.',
    },
  ],
  discussion: [
    {
      ask: 'The crash came only now and then. Why is that weak evidence for a race?',
      answer:
        'A sure crash with a rare trigger looks the same. The overrun needs a link change on port 2 while the card is open, and links seldom change.',
    },
    {
      ask: 'Hefty took links up and down, and nothing went wrong. What does that test show?',
      answer:
        'Only that his set-up survives. If both his ports ran InfiniBand, his array had two elements and every index fitted. When you cannot reproduce a crash, compare the configurations.',
    },
    {
      ask: 'How far can we trust a stack that was rebuilt from source?',
      answer:
        'It is one possible route, in code about two years newer than the crash. It tells us where to look for the writers and readers of each field. It is no evidence of what ran.',
    },
    {
      ask: 'We favour the overrun. Why fix the race as well?',
      answer:
        'The mails cannot rule it out, and the later source has that bug whichever one struck here. A range check does nothing for a good index into freed memory.',
    },
  ],
  wrongTurns: [
    {
      turn: '"There is text in the event, so memory is corrupt."',
      reply:
        'It could be: a string overrun leaves text. But so does reused memory. On this route nothing writes that field and nothing reads it, and the three fields in use all make sense.',
    },
    {
      turn: '"`context` points to the `WV_DEVICE`."',
      reply:
        'It points to `EventHandler`, a member inside it. Without the subtraction, every field is read from the wrong place.',
    },
    {
      turn: '"The card has two ports, so `PortCount` is 2."',
      reply:
        "Hefty guessed so too. The mails never show it, and the later driver's count leaves out a plain Ethernet port.",
    },
    {
      turn: '"Clamp the index."',
      reply:
        'Nothing crashes, but the news of port 2 wakes the programs that wait on port 1. Let them test it in the playground.',
    },
  ],
  worksheet: {
    brief:
      "A port on a network card loses its link, and a 64-bit Windows machine crashes while a driver handles the news. The part of the report that survives has no stack and no registers, only the event that the driver was given. Each row shows a field's offset, name and value.",
    exhibits: [{ title: 'All the debugger output that we have' }],
    tasks: [
      {
        ask: 'What happened, and to which port? Two rows share an offset. What does that tell you?',
        answer:
          'Port 2 went down: `type` is `IB_AE_PORT_DOWN` and `port_number` is 2. `context` and `context_padding` are both at offset 0, so they are two names for the same bytes.',
      },
      {
        ask: 'Write the bytes of `vendor_specific` in memory order, lowest first. In ASCII, `0x20` is a space, `0x41` is A and `0x61` is a. What might the value be?',
        answer:
          '`49 6f 20 20`, which is "Io" and two spaces. It looks like a pool tag, the label on a block of the Windows heap. Text can also come from a string overrun, or be left in reused memory.',
      },
      {
        ask: "Here is the event's handler in outline. Tick each field that it reads. Which fields can you set aside?",
        code: `WV_DEVICE *dev = CONTAINING_RECORD(
    pEvent->context,
    WV_DEVICE, EventHandler);
int i = pEvent->port_number - 1;
WdfObjectAcquireLock( // crashes
    dev->pPorts[i].Queue);`,
        answer:
          'These lines read `context` and `port_number`. `type` only tells us what happened. `vendor_specific` is never read, so however odd it looks, it did not cause this crash.',
      },
      {
        ask: '`context` points to the member `EventHandler`. Suppose that this is `0x30` bytes into the `WV_DEVICE`, and that an element of `pPorts` takes `0x10` bytes. Where does the `WV_DEVICE` start? How far into the array is the element that was used?',
        answer:
          'It starts at `0xfffffa8016f41140`, which is `context` minus `0x30`. The index is 1, so the element is `0x10` bytes in. Both sizes come from a later version of the driver.',
      },
      {
        ask: 'Give two reasons why using that element could crash. What would you ask the reporter to print, to tell them apart?',
        answer:
          'The array had only one element, which we favour, or it had been freed. Accept an overwritten array too. Ask for the `WV_DEVICE`, with `?? *dev`: a `PortCount` of 1 proves the overrun. The mails hold no such output, so the cause was never proved.',
      },
    ],
  },
});
