export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };
/** A4, less the margins. */
export const PAPER = { width: 680, height: 1000 };
/** The smallest 16:9 frame that an embed must fit. */
export const FRAME = { width: 960, height: 540 };
export const SCREENS = [PHONE, DESKTOP];
export const THEMES = ['light', 'dark'] as const;

export type Screen = typeof PHONE;
export type Theme = (typeof THEMES)[number];
