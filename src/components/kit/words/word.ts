/** A word, as search and the links into a lesson both split text. */
export const WORD = /[\p{L}\p{N}_]+/gu;
