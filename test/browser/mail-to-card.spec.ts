import { DEMO_HOTEL_ID } from '../../src/hotel-scope/demo-hotel.js';
import { STAGE_NAMES } from '../../src/processing/stage-names.js';
import { BOOKING, bookingForm, CANCELLATION } from '../e2e/booking/desk.js';
import {
  button,
  downloadOf,
  mailFile,
  openedReplayId,
  region,
  shows,
  stageButton,
  useBrowser,
} from '../support/browser.js';
import { attached, eml, multipart, plain } from '../support/mail/eml.js';
import { bookingMail, finished, REPLAYS, sampleMail, upload } from '../support/replays.js';
import { useTestService } from '../support/test-service.js';

const service = useTestService();
const browser = useBrowser(service);

const cardOf = async (id: string) =>
  (await service.admin.get(`/api/task-cards?replay_id=${id}`)).body.data[0];

it('a sample runs in one click, and its card is confirmed; its reply shows what changes', async () => {
  const page = await browser.visit('/');
  const card = page.getByRole('article', { name: 'Task Card' });
  await page.getByRole('button', { name: 'New booking' }).click();
  const id = await openedReplayId(page);
  await shows(card, /Undecided.*Arrival 2027-03-12 Departure 2027-03-15 Nights 3 Rooms 2 × TWN/);
  await shows(region(page, 'Thread before the run'), 'this mail starts a thread');
  expect(await page.getByRole('navigation').getByRole('button').locator('code').allInnerTexts()).toEqual(
    STAGE_NAMES,
  );
  await shows(stageButton(page, 'pms_execution'), 'reserved, not executed');
  expect((await downloadOf(page, 'Download mail')).bytes).toEqual(sampleMail('new-booking.eml'));

  await button(card, 'Confirm').click();
  await shows(card, 'The card is confirmed');
  expect((await cardOf(id)).status).toBe('confirmed');

  await page.getByRole('link', { name: 'All replays' }).click();
  await page.getByRole('button', { name: 'Its amendment' }).click();
  await shows(region(page, 'Thread before the run'), 'revision 1');
  await shows(region(page, 'Thread after the run'), 'revision 2');
  expect(await card.locator('del, ins').allInnerTexts()).toEqual(['2027-03-15', '2027-03-16', '3', '4']);
});

it('a blocked run opens at its issue, and its card can be rejected with a reason', async () => {
  const page = await browser.visit('/');
  await page
    .locator('input[type=file]')
    .setInputFiles(mailFile('dates.eml', sampleMail('ambiguous-dates.eml')));
  const id = await openedReplayId(page);
  const { diagnosis } = await finished(service.admin, id);
  await shows(region(page, 'Outcome'), diagnosis.message);
  await shows(page.locator('[aria-current=step]'), diagnosis.stage);

  await page.getByRole('link', { name: 'Go to the Task Card' }).click();
  await page.getByLabel('Reason').fill('Asked the guest');
  await button(page, 'Reject').click();
  await shows(page.getByRole('article'), 'The card is rejected');
  expect(await cardOf(id)).toMatchObject({ status: 'rejected', reason: 'Asked the guest' });
});

it('a card that conflicts shows with what, and is confirmed only by a button of its own', async () => {
  const ids = [];
  for (const mail of [BOOKING, CANCELLATION, bookingForm({ id: 'again' })]) {
    ids.push(await upload(service.admin, Buffer.from(mail)));
    await finished(service.admin, ids.at(-1));
  }
  await service.admin.post(`/api/task-cards/${(await cardOf(ids[0])).id}/confirm`, {});

  const page = await browser.visit(`/replays/${ids[2]}`);
  await button(page, 'Confirm').dblclick();
  await shows(page.getByRole('article').getByRole('alert'), /conflicts with other Orders.*TR-1001/);
  expect((await cardOf(ids[2])).status).toBe('pending');

  await button(page, 'Confirm despite the conflict').click();
  await shows(page.getByRole('article'), 'The card is confirmed');
  expect((await cardOf(ids[2])).status).toBe('confirmed');
});

it('a key that may not decide sees the card, without its buttons', async () => {
  const tester = await service.admin.newCaller('tester', ['SYSTEM_DEBUG_EML_RUN'], [DEMO_HOTEL_ID]);
  const page = await browser.visit(`/replays/${await upload(tester)}`, { key: tester.key });
  await shows(page.getByRole('article'), /2 × TWN.*BOOKING_TASK_CONFIRM/);
  expect(await page.getByRole('article').getByRole('button').count()).toBe(0);
});

it('by keyboard, a stage shows its input and output, and its facts marked in the mail', async () => {
  const id = await upload(service.admin);
  await finished(service.admin, id);
  const page = await browser.visit(`/replays/${id}?stage=material_assembly`);
  await stageButton(page, 'material_assembly').press('ArrowDown');
  await shows(region(page, 'Parsing Agent'), 'The local agent answered');
  await shows(region(page, 'Input'), 'Rooms: 2 twin rooms');
  await shows(region(page, 'Output'), 'type: new_booking');

  await page.keyboard.press('ArrowDown');
  await region(page, 'Fact check').getByRole('button', { name: 'Departure 2027-03-15' }).press('Enter');
  await shows(page.locator('mark.current'), /^Check-out: 15 March 2027$/);
});

it('of many dropped files, each is replayed or refused by itself; the list searches and filters', async () => {
  const tester = await service.admin.newCaller('batch', ['SYSTEM_DEBUG_EML_RUN'], [DEMO_HOTEL_ID]);
  const page = await browser.visit('/', { key: tester.key });
  await shows(page.getByRole('main'), 'No replays yet');
  const files = {
    'a.eml': bookingMail({ subject: 'Alpha group' }).toString(),
    'b.txt': 'shopping list',
    'c.eml': '',
    'd.eml': sampleMail('enquiry.eml').toString(),
  };
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(contents)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await shows(
    region(page, 'Replay a mail'),
    /2 of 4 files uploaded, 2 refused.*b\.txt.*not a mail.*c\.eml.*is empty/,
  );

  const rows = page.locator('tbody');
  await shows(rows, /No action.*Awaiting confirmation Alpha group a\.eml agent@travel\.example/);
  await page.getByRole('searchbox').fill('alpha');
  await shows(rows, /^\s*Awaiting confirmation Alpha group/);
  await page.getByRole('combobox', { name: 'Status' }).selectOption('no_action');
  await shows(page.getByRole('main'), 'No replay matches');
  await page.getByRole('searchbox').fill('');
  await shows(rows, /^\s*No action(?!.*Alpha)/);
});

it('deleting asks first', async () => {
  const id = await upload(service.admin);
  const page = await browser.visit(`/replays/${id}`);
  await button(page, 'Delete').click();
  await page.keyboard.press('Escape');
  expect((await service.admin.get(`${REPLAYS}/${id}`)).status).toBe(200);

  await button(page, 'Delete').click();
  await button(page, 'Delete replay').click();
  await page.waitForURL('/');
  expect([404, 410]).toContain((await service.admin.get(`${REPLAYS}/${id}`)).status);
});

it('a rooming list of 5,000 rows is drawn a page at a time', async () => {
  const letters = (row: number) => [...String(row)].map((digit) => 'abcdefghij'[Number(digit)]).join('');
  const rows = Array.from({ length: 5000 }, (_, row) => `Guest Na${letters(row)},2027-05-20,2027-05-23,TWN`);
  const list = attached(
    'list.csv',
    ['Guest name,Check-in,Check-out,Room type', ...rows].join('\n'),
    'text/csv',
  );
  const id = await upload(
    service.admin,
    eml(multipart('mixed', plain('Please book the attached group.'), list)),
  );
  await finished(service.admin, id);

  const page = await browser.visit(`/replays/${id}?stage=fact_validation`);
  const facts = region(page, 'Facts and their evidence');
  await button(facts, 'Last page').last().click();
  await facts.getByRole('button', { name: 'Guest Naejjj' }).click();
  await shows(page.locator('mark.current'), 'Guest Naejjj');
  expect(await page.locator('*').count()).toBeLessThan(3000);

  await stageButton(page, 'human_confirmation').click();
  await shows(page.getByRole('article'), 'Guest Naa');
  expect((await page.getByRole('main').innerText()).length).toBeLessThan(20_000);
});
