import { validateFacts } from '../../../src/booking/facts/validate-facts.js';
import type { ActionType, MailRequest } from '../../../src/booking/questions/facts.js';
import { readMail } from '../../../src/local-agent/reading/read-mail.js';
import { materialOf } from '../../support/material.js';

type Row = [type: ActionType, mail: string, quote: string | null, part?: string];

const mailOf = (text: string) => ({ material: materialOf(text), today: '2027-01-15', roomTypes: [] });

function check(...[type, mail, quote, part = 'body']: Row) {
  const request: MailRequest = {
    type,
    evidence: quote === null ? null : { part, quote },
    facts: [],
    doubts: [],
  };
  return validateFacts([request], mailOf(mail));
}

function itBlocks(code: string, rows: Row[]): void {
  it.each(rows)(`${code}: %s from %j`, async (...row) => {
    expect((await check(...row)).issues).toMatchObject([{ code, severity: 'blocking' }]);
  });
}

describe("a request's own quote", () => {
  it.each<Row>([
    ['new_booking', 'Arrival: 12 March', null],
    ['new_booking', 'We need 2 twins, but do not book smoking rooms.', 'We need 2 twins'],
    ['new_booking', '请分别预订', '请分别预订'],
    ['cancel_booking', 'Please cancel AB-1. Do not cancel AB-2.', 'Please cancel AB-1.'],
    ['cancel_booking', 'They cannot come so please cancel', 'please cancel'],
    ['cancel_booking', 'Please cancel 2 of the 2 rooms', 'Please cancel'],
    ['cancel_booking', 'Please cancel one of our bookings, AB-1', 'Please cancel'],
    ['cancel_booking', 'The guests will not be coming.', 'will not be coming'],
    ['cancel_booking', 'Bitte stornieren Sie AB-1', 'Bitte stornieren'],
    ['cancel_booking', 'Subject: Cancel AB-1\nThanks', 'Cancel AB-1', 'subject'],
    ['cancel_booking', 'See below\n=== forwarded\nCancel AB-1', 'Cancel AB-1', 'forwarded:1'],
    ['payment_notice', 'THB 22,000 left our account', 'left our account'],
    ['payment_notice', 'We have paid half, and have not paid the rest', 'We have paid'],
    ['inquiry', 'Thank you', 'How much?'],
  ])('bears out %s from %j', async (...row) => {
    expect((await check(...row)).issues).toEqual([]);
  });

  itBlocks('fact_quote_not_found', [
    ['new_booking', 'Thank you', 'Please book'],
    ['amend_booking', 'Thank you', 'Please change'],
    ['rooming_list', 'Thank you', 'Names attached'],
    ['cancel_booking', 'Thank you', 'Please cancel'],
    ['cancel_booking', 'Thank you', null],
    ['payment_notice', 'Thank you', 'We paid'],
    ['payment_notice', 'Thank you', null],
  ]);

  itBlocks('fact_only_in_history', [
    ['cancel_booking', 'Thanks\n=== quoted\nPlease cancel', 'Please cancel', 'quoted:1'],
    ['cancel_booking', 'Subject: Re: Cancel AB-1\nThanks', 'Cancel AB-1', 'subject'],
    ['payment_notice', 'Thanks\n=== quoted\nWe have paid', 'We have paid', 'quoted:1'],
  ]);

  itBlocks('fact_value_not_in_quote', [
    ['cancel_booking', 'Thank you, the guests look forward to their stay.', 'Thank you'],
    ['cancel_booking', 'What is your cancellation policy?', 'cancellation'],
    ['cancel_booking', 'Please do NOT cancel booking AB-1.', 'cancel booking AB-1'],
    ['cancel_booking', "About AB-1. We don't want to\ncancel it.", 'About AB-1.'],
    ['cancel_booking', '请不要取消AB-1', '取消AB-1'],
    ['cancel_booking', 'AB-1はキャンセルしないでください', 'キャンセル'],
    ['cancel_booking', 'Please cancel 1 of the 2 twin rooms in AB-1.', 'Please cancel'],
    ['cancel_booking', 'Please cancel one of the rooms', 'Please cancel'],
    ['cancel_booking', 'Please cancel the last night', 'Please cancel'],
    ['cancel_booking', '请取消其中一间', '请取消'],
    ['new_booking', 'What would 2 twins cost? Do not book anything yet.', '2 twins'],
    ['new_booking', 'What would 2 twins cost? Do not book anything yet.', null],
    ['new_booking', 'Please do not book the 2 twins', 'book the 2 twins'],
    ['payment_notice', 'Thank you for AB-1001', 'Thank you'],
    ['payment_notice', 'We have not yet paid THB 5,000', 'paid THB 5,000'],
  ]);

  it('is given by the local agent for a payment that no cue announces', async () => {
    const mail = mailOf(
      'Subject: KV-20931\nTHB 22,000 left our account for yours this morning. You should see it by tomorrow.',
    );
    const { requests } = readMail({
      today: mail.today,
      hotel: { name: 'Test Hotel', room_types: [] },
      mail: mail.material,
    });
    expect(await validateFacts(requests, mail)).toMatchObject({
      requests: [{ type: 'payment_notice' }],
      issues: [],
    });
  });

  it('is reported once, though field recovery checks the request again', async () => {
    const { requests } = await check('new_booking', 'Thank you', 'Please book');
    expect(await validateFacts(requests, mailOf('Thank you'))).toEqual({ requests, issues: [] });
  });
});
