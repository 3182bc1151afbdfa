import { useTestService } from '../../support/test-service.js';
import { BOOKING, bookingForm, CANCELLATION, mail, openDesk } from './desk.js';

const service = useTestService();

const copyOf = (eml: string) => `Received: by mx2.hotel.example\r\n${eml}`;
const ADD_ROOM = 'Please add 1 twin room to booking TR-1001.';

it.each([
  ADD_ROOM,
  'Please extend booking TR-1001 by one night.',
  'We have transferred THB 5,000 for booking TR-1001.',
])('blocks a second delivery of "%s", and replays both the same', async (text) => {
  const desk = await openDesk(service);
  await desk.decide(await desk.replay(BOOKING), 'confirm');
  const eml = mail({ id: 'change', day: 12 }, text);
  const [original, copy] = [await desk.replay(eml), await desk.replay(copyOf(eml))];
  expect([original.blocking, copy.blocking]).toEqual([[], ['duplicate_mail']]);

  expect(await desk.firstDifference(original, await desk.replay(eml))).toBeNull();
  const again = await desk.replay(copyOf(eml));
  expect([await desk.firstDifference(copy, again), again.trial]).toEqual([null, false]);

  await desk.decide(again, 'reject');
  expect((await desk.decide(original, 'confirm')).status).toBe(200);
  expect(await desk.orderOf(original)).toMatchObject(original.task.booking);
});

it('blocks a copy of a booking that has been cancelled since', async () => {
  const desk = await openDesk(service);
  for (const eml of [BOOKING, CANCELLATION]) await desk.decide(await desk.replay(eml), 'confirm');
  expect((await desk.replay(copyOf(BOOKING))).blocking).toEqual(['duplicate_mail']);
  expect((await desk.replay(bookingForm({ id: 'anew' }))).blocking).toEqual([]);
});

it('knows a copy under the banner of a gateway', async () => {
  const desk = await openDesk(service);
  await desk.replay(BOOKING);
  await desk.replay(mail({ id: 'more' }, ADD_ROOM));
  const copy = mail({ id: 'more', subject: '[EXT] Reservation' }, ADD_ROOM, '', 'Scanned for viruses.');
  expect((await desk.replay(copy)).blocking).toEqual(['duplicate_mail']);
});

it('passes other mail under one Message-ID, and the same words under another or none', async () => {
  const desk = await openDesk(service);
  const withoutId = mail({ id: 'none' }, ADD_ROOM).replace(/Message-ID.*\r\n/, '');
  for (const eml of [
    bookingForm({ id: 'same' }),
    bookingForm({ id: 'same' }, { reference: 'TR-2002' }),
    bookingForm({ id: 'same', from: 'desk@lotus-tours.example' }),
    mail({ id: 'same' }, ADD_ROOM),
    mail({ id: 'other' }, ADD_ROOM),
    withoutId,
    copyOf(withoutId),
  ]) {
    expect((await desk.replay(eml)).blocking).toEqual([]);
  }
});

it('makes no card for a copy of an enquiry', async () => {
  const desk = await openDesk(service);
  const enquiry = mail({ id: 'enquiry' }, 'Do you have a twin room available from 12 to 15 March 2027?');
  await desk.replay(enquiry);
  expect((await desk.replay(copyOf(enquiry))).status).toBe('no_action');
});
