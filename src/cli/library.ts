// What `import ... from 'unwound'` gives.
export * from '../crash/index.ts';
