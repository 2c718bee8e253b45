export type ObjectState = 'plain' | 'inferred' | 'freed' | 'foreign' | 'hidden';
type FieldState = 'plain' | 'lit' | 'fault' | 'dim';

export interface MemoryField {
  id: string;
  /** As shown, such as `+0x30`. Empty where it is unknown. */
  offset: string;
  name: string;
  value: string;
  state: FieldState;
  /** Its own id, or in a union that of the first field in the same bytes. */
  bytes: string;
}

export interface MemoryObject {
  id: string;
  label: string;
  /** Its address or size, or where it lives. */
  note: string;
  column: number;
  /** It starts where the object before it ends. */
  adjacent: boolean;
  state: ObjectState;
  fields: MemoryField[];
}

/** Ends are `object` or `object.field`. */
export interface Pointer {
  from: string;
  to: string;
  dashed?: boolean;
}

/** Where a read or write lands, and the object or field that its address was worked out from. */
export interface MemoryAccess {
  at: string;
  from?: string;
  label: string;
  bad?: boolean;
}

export interface MemoryData {
  steps: { objects: MemoryObject[]; pointers: Pointer[]; access?: MemoryAccess }[];
}
