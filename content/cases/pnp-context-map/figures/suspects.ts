import { suspects } from '#figures';

export default suspects({
  question: 'Why did unlinking a brand-new context fault?',
  suspects: {
    broken: {
      name: 'The error path crashes on any refusal.',
      for: 'The crash is in it, and error paths are seldom tested.',
      against:
        'In the later source it runs all the time, as one client wants only its own port. We assume that the older code did too.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
    unlocked: {
      name: 'Two threads inserted into the map at once.',
      for: 'Nothing locks the map.',
      against:
        'In the later source, a single worker adds and removes every port, one job at a time. We assume that this design had not changed.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
    unlinked: {
      name: 'The context never went into the map.',
      for: 'Its links would still be zero, and this very line would fault. The later source tests for it.',
      against: 'The mail shows no link and no GUID, and this would not make the map seem damaged.',
      claim: 'inferred',
      verdict: 'favoured',
    },
    freed: {
      name: 'Another thread freed the context during the callback.',
      for: 'A client that leaves has its contexts freed, and a client that is leaving may well refuse.',
      against: 'That clean-up waits for the worker first, unless a very long time limit runs out.',
      claim: 'inferred',
      verdict: 'possible',
    },
  },
});
