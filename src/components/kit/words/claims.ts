/** How we know what a lesson says. */
export const CLAIMS = {
  reported: 'The crash report shows it, or its author says so.',
  derived: 'It follows from the report by arithmetic or logic.',
  source: 'We saw it in the source code, which may be newer than the code that crashed.',
  inferred: 'It is our judgement, and it could be wrong.',
} as const;

export type Claim = keyof typeof CLAIMS;
