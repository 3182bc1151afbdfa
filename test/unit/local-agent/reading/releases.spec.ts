import { DEMO_TABLES, order } from '../../booking/cases.js';
import { itEndsAs } from './checked.js';

const holding = (rooms: Record<string, number>) => ({
  tables: DEMO_TABLES,
  orders: [
    order({
      reference: 'HB-300',
      arrival_date: '2027-05-03',
      departure_date: '2027-05-06',
      adults: null,
      guest_names: [],
      rooms: Object.entries(rooms).map(([room_type, count]) => ({ room_type, count })),
    }),
  ],
});
const about = (outcome: string, mails: string[]): [string, string][] =>
  mails.map((mail) => [outcome, `Subject: Re: HB-300\n${mail}`]);
const leaving = (rooms: string, mails: string[]) => about(`amend HB-300 05-03..05-06 ${rooms}`, mails);

describe('giving up rooms of a booking of 2 doubles, a single and 3 twins', () => {
  itEndsAs(
    [
      ...leaving('2DBL+3TWN', [
        'Please cancel the single.',
        'The guide sleeps at home, so the single can go.',
        "We won't be needing the single after all.",
        'Could you take her single off the booking?',
        'Please cancel the single only and retain the 2 doubles.',
        "Please don't cancel the whole reservation, just the single.",
        '单人间不要了，标间照旧。',
        '單人房請予取消，其餘房間如期入住。',
        'シングルは不要になりました。ツインは予定どおり利用します。',
        'ห้องซิงเกิลไม่เอาแล้วค่ะ ส่วนห้องทวินเหมือนเดิม',
      ]),
      ...leaving('1SGL+3TWN', [
        'Scratch both doubles, please.',
        "We won't need the doubles after all. Leave the twins as they are.",
        'Neither double is needed now.',
        '大床房全部取消，双床房请保留。',
      ]),
      ...leaving('2DBL+1SGL+2TWN', ['We must give up one of the twins.', '双床房少一间，其他不变。']),
      ...leaving('3TWN', [
        'Please cancel the doubles and the single.',
        'Please cancel everything except the twins.',
        '只留三间标间，其余的房间都取消。',
      ]),
      ...leaving('2DBL+1STE+3TWN', ['Please cancel the single and give us one suite in its place.']),
      ...about('cancel HB-300', ['Please cancel the doubles, the single and the twins.']),
      ...about('review', [
        'Please cancel the twin.',
        'Please cancel both twins.',
        'Please cancel the triples.',
        'Please cancel the suite.',
        '双床房不要了，大床房照旧。',
        'Please cancel the single for the last night.',
        'Please cancel the single and keep the 3 doubles.',
        'Please cancel the single and keep the rest.\nPS Wait, not the single, I will call you.',
        '单人间请取消，前提是不收违约金。',
        'The trip is off. Please cancel the 2 doubles.',
        '除了大床房，其他不变。',
        'Please keep 2 twins and cancel the rest.',
        'Please cancel everything except the suite.',
        'The single is no longer needed. Please cancel the whole booking.',
      ]),
    ],
    holding({ DBL: 2, SGL: 1, TWN: 3 }),
  );
});

describe('the same words for a booking of one single', () => {
  itEndsAs(
    about('cancel HB-300', ['Please cancel the single.', "We won't be needing the single after all."]),
    holding({ SGL: 1 }),
  );
});
