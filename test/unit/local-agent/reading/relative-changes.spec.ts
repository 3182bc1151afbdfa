import { itReads } from './outcome.js';

const stay = (dates: string): string => `amend HB-100 ${dates} 3TWN`;

describe('a change by days', () => {
  itReads([
    [stay('03-11..03-15'), 'HB-100: they will arrive one day earlier. Check-out unchanged.'],
    [stay('03-12..03-17'), 'HB-100: they will check out two days later than planned.'],
    [stay('03-11..03-16'), 'HB-100: they arrive a day earlier and leave a day later.'],
    [stay('03-19..03-22'), 'Could you push the whole stay of HB-100 back by one week?'],
    [stay('03-10..03-13'), 'Please bring booking HB-100 forward by two days.'],
    [stay('03-13..03-16'), 'Please postpone the arrival of HB-100 by a day, same number of nights.'],
    [stay('03-13..03-15'), 'Please cancel the first night of HB-100.'],
    [stay('03-11..03-15'), '订单HB-100的客人提前一天入住，退房不变。'],
    [stay('03-14..03-17'), '订单HB-100整体推迟两天。'],
    [stay('03-12..03-16'), 'HB-100: they will leave one night later.'],
    ['amend ?', 'HB-100: the flight arrives a day later, but keep the rooms as booked.'],
    ['amend ?', 'HB-100: Ms Olberg will leave two days earlier, her friend stays.'],
    ['amend ?', 'HB-100: please cancel the first night and add one at the end.'],
    [stay('03-12..03-16'), 'HB-100: could they stay one more night, until 16 March?'],
    ['amend ?', 'Please move booking HB-100 forward by a week.'],
    ['amend ?', 'Please postpone booking HB-100 by one or two days.'],
    ['amend ?', 'HB-100: one of the guests will arrive a day later.'],
    ['amend ?', 'Please postpone the arrival of HB-100 by a day. Same number of nights.'],
  ]);
});

describe('a new day without a month', () => {
  itReads([
    [stay('03-12..03-17'), 'Please extend HB-100 until the 17th.'],
    [stay('03-10..03-15'), 'Please change the arrival of HB-100 to the 10th.'],
    [stay('03-12..03-16'), 'HB-100: the clients will now be leaving a day later, on the 16th.'],
    [stay('03-12..03-14'), '订单HB-100客人改到14号退房。'],
    [stay('03-12..null'), 'Please extend HB-100 until the 30th.'],
    ['amend ?', 'Please extend HB-100 until Friday.'],
  ]);
});

describe('a cancellation', () => {
  itReads([
    ['cancel HB-100', 'Please disregard our booking HB-100, it was sent in error.'],
    ['cancel HB-100', 'HB-100: the guests are not coming after all, sorry.'],
    ['cancel HB-100', 'If possible please cancel HB-100 today.'],
    ['cancel HB-100', "Please cancel Mr Berg's booking HB-100."],
    ['cancel HB-100', 'Please cancel HB-100 and let us know if a fee applies.'],
    ['cancel HB-100', 'HB-100: due to illness the clients cannot travel.'],
    ['amend HB-100 03-12..03-15 2TWN', 'HB-100: please cancel one room.'],
    ['cancel ?', 'We must cancel HB-100 unless the visa comes.'],
    ['cancel HB-100', 'HB-100: the tour has too few guests and will not operate.'],
    ['inquiry', 'Has our booking HB-100 been cancelled?'],
    ['cancel ?', 'We cancelled HB-100 by mistake, please reinstate.'],
    ['cancel ?', 'HB-100 stays. Please cancel our other booking for June.'],
    ['cancel ?', 'If you cannot give us connecting rooms then please cancel HB-100.'],
    ['cancel ?', '如果没有连通房，请取消订单HB-100。'],
    ['cancel ?', 'HB-100: please cancel Mr Berg, he is ill.'],
  ]);
});
