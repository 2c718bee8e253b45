import { expect, test } from 'vitest';
import { DIALECTS } from './dialects.ts';
import { findApi, Lms } from './lms.ts';

test('the API is found past a frame of another origin, and through an opener', () => {
  const lms = { API: {} };
  lms.parent = lms;
  const foreign = {
    parent: lms,
    get API() {
      throw new Error('Blocked');
    },
  };
  const popup = { opener: foreign };
  Object.assign(popup, { parent: popup, top: popup });
  expect(findApi(popup, 'API')).toBe(lms.API);
  expect(findApi(popup, 'API_1484_11')).toBeUndefined();
});

test('an LMS may lack the highest score, but not the record or the status', () => {
  const lms = new Lms({ LMSSetValue: () => 'false', LMSGetLastError: () => '401' }, DIALECTS[12]);
  expect(() => lms.set('cmi.core.score.max', '100')).not.toThrow();
  for (const field of ['cmi.suspend_data', 'cmi.core.lesson_status'])
    expect(() => lms.set(field, 'x')).toThrow(field);
});

test('an LMS that has no interactions may say so with any error', () => {
  const refusing = {
    LMSGetValue: () => '',
    LMSSetValue: () => 'false',
    LMSGetLastError: () => '201',
  };
  const lms = new Lms(refusing, DIALECTS[12]);
  expect(lms.get('cmi.interactions._count')).toBe('');
  expect(() => lms.set('cmi.interactions.0.id', 'quiz.one')).not.toThrow();
  expect(() => lms.set('cmi.core.score.raw', '50')).toThrow('score.raw');
});
