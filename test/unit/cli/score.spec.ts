import { readdirSync } from 'node:fs';
import { readLabels } from '../../../src/cli/evaluation/labels.js';
import { score } from '../../../src/cli/evaluation/score.js';
import { projectPath } from '../../../src/platform/project-files.js';

const rooms = (...lines: [string, number][]) => lines.map(([room_type, count]) => ({ room_type, count }));
const booking = {
  type: 'new_booking',
  reference: 'AB-1',
  arrival_date: '2027-03-12',
  departure_date: '2027-03-15',
  rooms: rooms(['TWN', 2], ['SGL', 1]),
};
const second = { ...booking, reference: 'AB-2' };
const enquiry = { ...booking, type: 'inquiry' };
const [AWAITING, REVIEW] = ['awaiting_confirmation', 'needs_review'];

function verdict(status: any, actions: any, answerStatus: string, answerActions: any) {
  const result = score(
    { file: 'a.eml', tags: [], status, actions },
    { status: answerStatus, actions: answerActions },
  );
  return result.wrong_booking ? 'wrong booking' : result.fully_right ? 'right' : 'miss';
}

it.each([
  ['rooms in other lines', [{ ...booking, rooms: rooms(['SGL', 1], ['TWN', 1], ['TWN', 1]) }], 'right'],
  ['a full-width reference', [{ ...booking, reference: 'ａｂ－１' }], 'right'],
  ['an extra enquiry', [booking, enquiry], 'miss'],
  ['no reference', [{ ...booking, reference: null }], 'wrong booking'],
  ['another arrival', [{ ...booking, arrival_date: '2027-03-13' }], 'wrong booking'],
  ['another departure', [{ ...booking, departure_date: '2027-03-16' }], 'wrong booking'],
  ['a lost room', [{ ...booking, rooms: rooms(['TWN', 2]) }], 'wrong booking'],
  ['another type', [{ ...booking, type: 'cancel_booking' }], 'wrong booking'],
  ['the booking twice', [booking, booking], 'wrong booking'],
])('scores %s', (_name, actions, expected) => {
  expect(verdict(AWAITING, [booking], AWAITING, actions)).toBe(expected);
});

it('counts a clear booking in review as a miss, and a doubtful one that passed as wrong', () => {
  expect(verdict(AWAITING, [booking], REVIEW, [booking])).toBe('miss');
  expect(verdict(REVIEW, [booking], AWAITING, [booking])).toBe('wrong booking');
  expect(verdict(REVIEW, undefined, REVIEW, [enquiry])).toBe('right');
});

it('pairs actions in any order, also when a loose label fits several', () => {
  expect(verdict(AWAITING, [{ type: 'new_booking' }, booking], AWAITING, [booking, second])).toBe('right');
  expect(verdict(AWAITING, [booking, booking], AWAITING, [booking, second])).toBe('wrong booking');
});

it.each(['tuning', 'held-out', 'hard', 'paperwork', 'own-hotel', 'changes', 'faults'])(
  'has one valid label for each mail of the %s part',
  async (part) => {
    const folder = projectPath('test/evaluation', part);
    const mails = readdirSync(folder).filter((name) => name.endsWith('.eml'));
    expect((await readLabels(folder)).map(({ file }) => file)).toEqual(mails.sort());
  },
);
