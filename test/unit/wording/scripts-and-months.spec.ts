import { fold } from '../../../src/booking/wording/fold.js';
import { shiftIn } from '../../../src/booking/wording/shifts.js';

it.each([
  ['刪除', '删除'],
  ['點評', '点评'],
  ['異動', '异动'],
  ['裡面', '里面'],
  ['什麼', '什么'],
])('%s reads as %s', (traditional, simplified) => {
  expect(fold(traditional)).toBe(fold(simplified));
});

it.each([
  ['checking out one day earlier, on 21 may', { departure: -1 }],
  ['checking out one day earlier, on may 21', { departure: -1 }],
  ['we may be checking out one day earlier', {}],
])('"%s" shifts by %j', (sentence, shift) => {
  expect(shiftIn(sentence)).toEqual(shift);
});
