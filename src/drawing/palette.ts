/** Each colour has one meaning: red is the fault, amber is time, and each actor keeps its hue. */
const LIGHT = {
  paper: '#faf8f3',
  surface: '#ffffff',
  wash: '#f1eee5',
  rule: '#dcd7ca',
  faint: '#8b8f98',
  muted: '#565d6b',
  ink: '#1c1f26',
  fault: '#b8231a',
  'fault-wash': '#fdeceb',
  time: '#855600',
  'time-bar': '#e8a317',
  'time-wash': '#fcf3dc',
  focus: '#1a5bc4',
  'focus-wash': '#e3ecfa',
  actor1: '#1a5bc4',
  'actor1-wash': '#e3ecfa',
  actor2: '#087164',
  'actor2-wash': '#dff2ee',
  actor3: '#7040b5',
  'actor3-wash': '#eee6f9',
  actor4: '#4c6a10',
  'actor4-wash': '#ebf2d9',
  actor5: '#9c2f86',
  'actor5-wash': '#f8e5f4',
};

export type Colour = keyof typeof LIGHT;
export type Theme = 'light' | 'dark';

const DARK: Record<Colour, string> = {
  paper: '#15171c',
  surface: '#1d2027',
  wash: '#292d36',
  rule: '#3a3f4b',
  faint: '#777e8c',
  muted: '#a9afbc',
  ink: '#eae7df',
  fault: '#ff9186',
  'fault-wash': '#3e2223',
  time: '#f4b63f',
  'time-bar': '#f4b63f',
  'time-wash': '#342d1e',
  focus: '#88b4ff',
  'focus-wash': '#22324f',
  actor1: '#88b4ff',
  'actor1-wash': '#22324f',
  actor2: '#5bd0bf',
  'actor2-wash': '#193a38',
  actor3: '#c3a4f5',
  'actor3-wash': '#332a4c',
  actor4: '#b3d06c',
  'actor4-wash': '#2d371c',
  actor5: '#ee9ddd',
  'actor5-wash': '#432540',
};

export const PALETTE: Record<Theme, Record<Colour, string>> = { light: LIGHT, dark: DARK };
