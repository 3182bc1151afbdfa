import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { DEMO_HOTEL_ID } from '../../src/hotel-scope/demo-hotel.js';
import { button, region, shows, signIn, useBrowser } from '../support/browser.js';
import { bookingMail, finished, upload } from '../support/replays.js';
import { ADMIN_KEY, useTestService } from '../support/test-service.js';

const service = useTestService();
const browser = useBrowser(service);

it('a deep link survives a wrong key, sign-in and reload, and signing out forgets the key', async () => {
  const id = await upload(service.admin, bookingMail({ subject: 'Linked mail' }));
  const page = await browser.visit(`/replays/${id}?stage=mime_decoding`, { key: null });
  for (const wrong of ['not-a-key-0123456789', '密钥']) {
    await signIn(page, wrong);
    await shows(page.getByRole('alert'), 'This key is not valid');
  }
  expect(await page.locator('input, select, textarea').count()).toBe(1);

  await signIn(page, ` ${ADMIN_KEY} `);
  await shows(region(page, 'Output'), 'subject: Linked mail');
  await page.reload();
  await shows(region(page, 'Output'), 'subject: Linked mail');

  await button(page, 'Sign out').click();
  await page.reload();
  await page.getByLabel('API key').waitFor();
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(ADMIN_KEY);
});

it("a link finds its hotel among the key's, and the picker changes the list", async () => {
  const zenith = await service.admin.newHotel({ name: 'Zenith' });
  const tester = await service.admin.newCaller(
    'two-hotels',
    ['SYSTEM_DEBUG_EML_RUN'],
    [DEMO_HOTEL_ID, zenith],
  );
  const id = await upload(
    tester.withHeaders({ 'x-hotel-id': zenith }),
    bookingMail({ subject: 'For Zenith' }),
  );

  const page = await browser.visit(`/replays/${id}`, { key: tester.key });
  await shows(page.getByRole('heading', { level: 1 }), 'For Zenith');
  expect(await page.getByRole('combobox', { name: 'Hotel' }).inputValue()).toBe(zenith);

  await page.getByRole('combobox', { name: 'Hotel' }).selectOption(DEMO_HOTEL_ID);
  await shows(page.getByRole('main'), 'No replays yet');
  await page.getByRole('combobox', { name: 'Hotel' }).selectOption(zenith);
  await shows(page.getByRole('table'), 'For Zenith');
});

it('says what a key lacks', async () => {
  const noPermission = await service.admin.newCaller('clerk', [], [DEMO_HOTEL_ID]);
  await shows(
    (await browser.visit('/', { key: noPermission.key })).getByRole('alert'),
    'lacks the permission SYSTEM_DEBUG_EML_RUN',
  );
  const noHotel = await service.admin.newCaller('drifter', ['SYSTEM_DEBUG_EML_RUN']);
  await shows((await browser.visit('/', { key: noHotel.key })).getByRole('alert'), 'This key has no hotel');
});

it('tells an unknown replay from an expired one', async () => {
  const page = await browser.visit(`/replays/${randomUUID()}`);
  await shows(page.getByRole('alert'), /Not found.*another account or hotel/);

  const id = await upload(service.admin);
  await finished(service.admin, id);
  // This lock keeps away the purge, which would turn the 410 into a 404.
  const holder = new Client(service.db.superuserUrl);
  await holder.connect();
  try {
    await holder.query('BEGIN');
    await holder.query('SELECT FROM processing_runs WHERE replay_id = $1 FOR KEY SHARE', [id]);
    await service.db.sql('UPDATE processing_runs SET retain_until = now() WHERE replay_id = $1', [id]);
    await page.goto(`/replays/${id}`);
    await shows(page.getByRole('alert'), /This replay has expired.*Upload the mail again/);
  } finally {
    await holder.end();
  }
});

it('says that it is offline, and recovers by itself', async () => {
  await upload(service.admin, bookingMail({ subject: 'Seen after the outage' }));
  const page = await browser.visit('/');
  const link = page.getByRole('link', { name: 'Seen after the outage' });
  await link.waitFor();
  await page.context().setOffline(true);
  await link.click();
  await shows(page.getByRole('alert'), 'The server cannot be reached');
  await page.context().setOffline(false);
  await shows(page.getByRole('heading', { level: 1 }), 'Seen after the outage');
});

it('a key that is revoked goes back to the sign-in', async () => {
  const body = { account: 'leaver', permissions: ['SYSTEM_DEBUG_EML_RUN'], hotel_ids: [DEMO_HOTEL_ID] };
  const { id, key } = (await service.admin.post('/api/admin/api-keys', body)).body.data;
  const page = await browser.visit('/', { key });
  await shows(page.getByRole('main'), 'No replays yet');
  expect((await service.admin.delete(`/api/admin/api-keys/${id}`)).status).toBe(200);
  await page.getByRole('combobox', { name: 'Status' }).selectOption('failed');
  await shows(page.locator('form'), /API key.*This key is not valid/);
});

it('language and theme follow the browser, and then their switches', async () => {
  const page = await browser.visit('/', { locale: 'zh-CN', colorScheme: 'dark' });
  const looks = () =>
    page.evaluate(() => [document.documentElement.lang, getComputedStyle(document.body).backgroundColor]);
  await shows(page.getByRole('heading', { level: 1 }), '回放记录');
  expect(await looks()).toEqual(['zh-CN', 'rgb(17, 20, 24)']);

  await button(page, 'English').click();
  await button(page, 'Light theme').click();
  await page.reload();
  await shows(page.getByRole('heading', { level: 1 }), 'Replays');
  expect(await looks()).toEqual(['en', 'rgb(245, 246, 248)']);
});
