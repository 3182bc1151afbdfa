import { gistOf } from '../../../../src/local-agent/reading/gist/gist.js';
import { gramsOf } from '../../../../src/local-agent/reading/gist/grams.js';
import { materialOf } from '../../../support/material.js';
import { checkedOutcomeOf, itEndsAs } from './checked.js';

describe('a request without the usual words', () => {
  itEndsAs([
    [
      'payment HB-100',
      'Subject: HB-100\nTHB 25,200 left our account this morning and should reach yours by Friday. It settles HB-100 in full.',
    ],
    ['cancel HB-100', 'Subject: HB-100\n很抱歉，客人这趟不去了，HB-100 整单都不要了，房间全部放掉吧。'],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'Subject: Re: HB-100\nIs there any chance we could add 1 night to our stay and leave on 16 March?',
    ],
    [
      'review',
      'Subject: Re: HB-100\nWe will arrive a few days later than booked, and leave on the same day.',
    ],
  ]);
});

describe('a stay that is only talked about', () => {
  itEndsAs([
    [
      'none',
      'Subject: Thank you\nOur two twin rooms from 2 to 5 January were wonderful, and the staff so kind. We have left a review.',
    ],
  ]);
});

describe('the gist never outweighs a denial', () => {
  itEndsAs([
    ['none', '订单HB-100请不要取消，客人照常入住。'],
    ['none', 'Please do not book the 2 twins for 12-15 March; the client chose another hotel.'],
    ['review', 'Please refund the THB 10,000 that we paid for HB-100.'],
  ]);
});

describe('the gist', () => {
  it('has no opinion of a long mail', () => {
    expect(gistOf(materialOf('Thank you. '.repeat(300)).parts)).toBeNull();
  });

  it('is unsure of a language that it has no examples of', () => {
    const gist = gistOf(materialOf('Просим забронировать два номера.').parts)!;
    expect(gist.likelihoodOf(gist.purpose)).toBeLessThan(0.5);
  });

  it("passes over a reply's subject", () => {
    const grams = gramsOf({ subject: 'Re: cancel', text: 'book 12 twins' });
    expect(grams).toEqual(expect.arrayContaining(['Re:', 'book 0']));
    expect(grams.join()).not.toContain('cancel');
  });
});

describe('a sentence that leaves the request open', () => {
  const TWINS = 'Please book 2 twins, 12-15 March.';

  itEndsAs([
    ['review', `${TWINS} Our director has not approved the trip yet, so wait until you hear from me.`],
    ['review', '请预订3月12日至15日标间2间。不过客人签证还没下来，出签了才算数。'],
    [
      'review',
      '3月12日から3泊、ツイン2室の予約をお願いします。ただし上司の承認がまだですので、確定しないでください。',
    ],
    ['review', 'ขอจองห้องทวิน 2 ห้อง 12-15 มี.ค. แต่หัวหน้ายังไม่อนุมัติ อย่าเพิ่งยืนยันนะคะ'],
    ['new 03-12..03-15 2TWN', `${TWINS} A high floor if you have one, but it is not important.`],
    ['new 03-12..03-15 2TWN', `${TWINS} I do not have the passport numbers yet.`],
  ]);
});

describe('a mail that speaks of cancelling', () => {
  it.each([
    'Hi, when is the last day I can cancel booking HB-100 free of charge?',
    'We were on the point of cancelling HB-100, but we will be there.',
    'Cancellation request for HB-100: WITHDRAWN',
    'HB-100的早餐全部取消，房间不动。',
    'HB-100で頼んでいた空港送迎を取り消します。',
    'ขอยกเลิกรถรับส่งสนามบินของการจอง HB-100 ครับ',
  ])('cancels nothing: %j', async (mail) => {
    expect(['review', 'none']).toContain(await checkedOutcomeOf(mail));
  });

  itEndsAs([
    ['cancel HB-100', 'Please cancel HB-100. Is there a fee?'],
    ['cancel HB-100', 'Please cancel HB-100. HB-200 stays as it is.'],
  ]);
});
