import fc from 'fast-check';
import { validateFacts } from '../../../../src/booking/facts/validate-facts.js';
import { parsingAnswer, recoveryAnswer } from '../../../../src/booking/questions/facts.js';
import { answerMessage } from '../../../../src/local-agent/answer-message.js';
import { readMail } from '../../../../src/local-agent/reading/read-mail.js';
import { fenceData } from '../../../../src/super-agent-client/agent-question.js';
import { materialOf } from '../../../support/material.js';
import { HOTEL, outcomeOf, TODAY } from './outcome.js';

const read = (text: string) => readMail({ today: TODAY, hotel: HOTEL, mail: materialOf(text) });
const ask = (data: object) =>
  answerMessage(`Instructions.\n${fenceData({ today: TODAY, hotel: HOTEL, ...data })}`);

const FRAGMENTS = (
  'Please book ;cancel ;change ;add ;from ; to ;instead of ;2 twins;a suite;Rooms: ;Check-in: ;Nights;12 March;31/02/2027;05/06;the 15th;' +
  'Friday;12MAR27;3N;9999 nights;0;Ref: ;AB-123;THB 2,800;Mr Al Fenn;3月12日;至15日;两间;标间;改为;令和9年;๑๒ มี.ค.;[struck: ;];' +
  ' | ;-;, ;. ; ;\n;\n\n;\n=== attachment\n;\n=== quoted\n;😀;İ;\t;Name | Type | In | Rooms\n'
).split(';');

describe('any text', () => {
  it('gives a well-formed answer whose quotes are all in the mail', async () => {
    const soup = fc.array(
      fc.oneof(
        { weight: 12, arbitrary: fc.constantFrom(...FRAGMENTS) },
        { weight: 1, arbitrary: fc.string({ unit: 'grapheme' }) },
      ),
      { maxLength: 40, size: 'max' },
    );
    await fc.assert(
      fc.asyncProperty(soup, async (pieces) => {
        const text = pieces.join('');
        const { requests } = parsingAnswer.parse(read(text));
        const { issues } = await validateFacts(requests, {
          material: materialOf(text),
          today: TODAY,
          roomTypes: [],
        });
        expect(issues.filter(({ code }) => code === 'fact_quote_not_found')).toEqual([]);
      }),
      { seed: 7, numRuns: 400 },
    );
  });

  it('gives the same stay in every unambiguous way of writing it', async () => {
    const month = (date: Date, locale: string, length: 'long' | 'short') =>
      date.toLocaleString(locale, { month: length, timeZone: 'UTC' });
    const styles: ((date: Date) => string)[] = [
      (date) => date.toISOString().slice(0, 10),
      (date) => `${date.getUTCDate()} ${month(date, 'en-US', 'long')}`,
      (date) =>
        `${date.getUTCDate()}${month(date, 'en-US', 'short').toUpperCase()}${date.getUTCFullYear() % 100}`,
      ...[
        'en-US',
        'en-GB',
        'zh-CN',
        'zh-TW-u-ca-roc',
        'ja-JP',
        'ja-JP-u-ca-japanese',
        'th-TH',
        'th-TH-u-nu-thai',
      ].flatMap((locale) =>
        (['full', 'long'] as const).map(
          (dateStyle) => (date: Date) => date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' }),
        ),
      ),
    ];
    const stay = fc.tuple(
      fc.integer({ min: 1, max: 360 }),
      fc.integer({ min: 1, max: 20 }),
      fc.constantFrom(...styles),
      fc.boolean(),
    );
    await fc.assert(
      fc.asyncProperty(stay, async ([offset, nights, write, asForm]) => {
        const [arrival, departure] = [offset, offset + nights].map(
          (days) => new Date(Date.parse(TODAY) + days * 86_400_000),
        ) as [Date, Date];
        const dates = asForm
          ? `\nCheck-in: ${write(arrival)}\nCheck-out: ${write(departure)}`
          : `, ${write(arrival)} - ${write(departure)}`;
        const expected = [arrival, departure]
          .map((date) => date.toISOString().slice(0, 10).replace('2027-', ''))
          .join('..');
        expect([dates, await outcomeOf(`Please book 2 twins${dates}`)]).toEqual([
          dates,
          `new ${expected} 2TWN`,
        ]);
      }),
      { seed: 7, numRuns: 400 },
    );
  });

  it('reads every name of a long rooming list', () => {
    const letters = (index: number) =>
      [...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('');
    const rows = Array.from({ length: 5000 }, (_, index) => `${index >> 1} | Al Fenn${letters(index)} | TWN`);
    const [request] = read(
      `Rooming list for AB-123\n=== attachment\nRoom | Name | Type\n${rows.join('\n')}`,
    ).requests;
    expect(request?.facts.filter(({ field }) => field === 'guest_name')).toHaveLength(5000);
  });
});

describe('answerMessage', () => {
  const mail = materialOf('Please book 2 twins from 12 March for 3 nights.');

  it('books nothing from a mail that a machine sent', () => {
    const answer = parsingAnswer.parse(
      JSON.parse(ask({ task: 'parsing', mail: { ...mail, automatic: 'auto_reply' } })),
    );
    expect(answer.requests.map(({ type }) => type)).toEqual(['no_action']);
  });

  it("reads a hotel's own room codes", () => {
    const hotel = {
      name: 'Test Hotel',
      room_types: [{ code: 'OCN01', name: 'Ocean Loft', aliases: [], max_guests: 2 }],
    };
    const answer = ask({
      task: 'parsing',
      hotel,
      mail: materialOf('Please book 2 OCN01 and 1 ocean loft, 12-15 March.'),
    });
    const types = JSON.parse(answer).requests[0].facts.filter(({ field }: any) => field === 'room_type');
    expect(types.map(({ value }: any) => value)).toEqual(['OCN01', 'ocean loft']);
  });

  it('recovers only the fields that it is asked for', () => {
    const requests = [{ type: 'new_booking', evidence: null, facts: [], doubts: [] }];
    const answer = ask({
      task: 'field_recovery',
      mail,
      requests,
      missing: [{ request: 0, fields: ['nights'] }],
    });
    expect(recoveryAnswer.parse(JSON.parse(answer)).facts).toMatchObject([
      { request: 0, field: 'nights', value: '3' },
    ]);
  });

  it('says in chat that it is no language model, and what it was shown', () => {
    const answer = ask({
      task: 'chat',
      history: [{ role: 'user', content: 'Hi' }],
      state: { trip: { city: 'Oslo' } },
      message: 'Hello',
    });
    expect(answer).toMatch(/not a language model.*1 earlier message and state in trip\.city/);
    expect(answerMessage('Hello')).toContain('not a language model');
  });
});
