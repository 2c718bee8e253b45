import type { Claim } from '../words/claims.ts';

export interface Step {
  caption: string;
  claim?: Claim;
}

/** One sequence of steps, such as the fatal run or the healthy one. */
export interface View {
  id: string;
  label: string;
  steps: Step[];
}

/** A stepped figure as pure data. Its kind's layout turns `data` into a picture per step. */
export interface Steps<Data> {
  title: string;
  views: View[];
  data: Data;
}

export interface NamedSteps<Name, Data> extends Steps<Data> {
  kind: Name;
}
