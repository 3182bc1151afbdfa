import type { Page } from 'playwright-core';
import { button, downloadOf, INTRANET_HOST, neverCompletes, shows, useBrowser } from '../support/browser.js';
import { gate, useFakeProvider } from '../support/fake-provider.js';
import { frame } from '../support/provider-frames.js';
import { bookingMail, finished, getLog, upload } from '../support/replays.js';
import { useTestService } from '../support/test-service.js';

// What a text area, a selection, or parsing and printing again would change.
const AWKWARD_TEXT = 'no\u00a0break  two spaces \u2028 陈志远 😀 \ufeff 1.0e3';
const UNTOUCHED = 'what the user had copied before';

const provider = useFakeProvider(neverCompletes(frame('note', AWKWARD_TEXT)));
const service = useTestService(() => ({ AGENT_BASE_URL: provider.url, AGENT_MAX_ATTEMPTS: '1' }));
const browser = useBrowser(service);

let id: string;
let clipboard: Awaited<ReturnType<typeof browser.clipboard>>;

beforeEach(async () => {
  id = await upload(service.admin, bookingMail());
  await finished(service.admin, id);
  clipboard = await browser.clipboard();
  await clipboard.write(UNTOUCHED);
});

const feedback = (page: Page) => page.getByRole('status');
const routeText = async () => (await getLog(service.admin, id)).text;
const logReads = async () =>
  (await service.admin.auditOf(id))
    .filter(({ action }) => action === 'lifecycle_log.read')
    .map(({ outcome }) => outcome);

/** Tells of two moments through the console, since a question to the page would count as a new gesture. */
function reportMoments() {
  addEventListener('click', () => {
    const watch = setInterval(() => {
      if (navigator.userActivation.isActive) return;
      clearInterval(watch);
      console.log('click expired');
    }, 100);
  });
  new MutationObserver(() => {
    if (/Log copied|The log is ready/.test(document.body?.textContent ?? '')) console.log('copy settled');
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

async function copySlowly(page: Page) {
  const moment = (text: string) => page.waitForEvent('console', (line) => line.text() === text);
  const answer = gate();
  await page.route('**/lifecycle-log', (route) => answer.wait().then(() => route.continue()));
  await Promise.all([moment('click expired'), button(page, 'Copy full log').click()]);
  answer.open();
  await moment('copy settled');
}

it.each([
  ['en-US', 'Copy full log', 'Export full log', 'Log copied', 'Log exported'],
  ['zh-CN', '复制完整日志', '导出完整日志', '日志已复制', '日志已导出'],
])(
  'in %s, clipboard, download and route are the same bytes, and one click is one audit row',
  async (locale, copy, save, copied, saved) => {
    const page = await browser.visit(`/replays/${id}`, { locale });
    await page.getByText('run.started').first().waitFor();
    expect(await logReads()).toEqual([]);

    await button(page, copy).click();
    await shows(feedback(page), copied);
    expect(await logReads()).toEqual(['served']);

    const download = await downloadOf(page, save);
    await shows(feedback(page), saved);
    expect(await logReads()).toEqual(['served', 'served']);

    const text = await routeText();
    expect(text).toContain(AWKWARD_TEXT);
    expect(await clipboard.read()).toBe(text);
    expect(download).toEqual({ filename: `lifecycle-log-${id}.json`, bytes: Buffer.from(text) });
  },
);

it('a double click fetches once', async () => {
  const page = await browser.visit(`/replays/${id}`);
  const answer = gate();
  await page.route('**/lifecycle-log', (route) => answer.wait().then(() => route.continue()));
  await button(page, 'Copy full log').dblclick();
  answer.open();
  await shows(feedback(page), 'Log copied');
  expect(await logReads()).toEqual(['served']);
});

it('copies on a plain-HTTP address, which has no navigator.clipboard', async () => {
  const page = await browser.visit(`/replays/${id}`, { host: INTRANET_HOST });
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  await button(page, 'Copy full log').click();
  await shows(feedback(page), 'Log copied');
  expect(await logReads()).toEqual(['served']);
  expect(await clipboard.read()).toBe(await routeText());
});

it('copies with one click after a fetch that outlasts the click', async () => {
  const page = await browser.visit(`/replays/${id}`, { prepare: reportMoments });
  await copySlowly(page);
  await shows(feedback(page), 'Log copied');
  expect(await clipboard.read()).toBe(await routeText());
});

it('on plain HTTP after such a fetch, it claims nothing, and one more key press copies without fetching again', async () => {
  const page = await browser.visit(`/replays/${id}`, { host: INTRANET_HOST, prepare: reportMoments });
  await copySlowly(page);
  await shows(feedback(page), 'The browser needs one more click');
  expect(await clipboard.read()).toBe(UNTOUCHED);

  await page.keyboard.press('Enter');
  await shows(feedback(page), 'Log copied');
  expect(await logReads()).toEqual(['served']);
  expect(await clipboard.read()).toBe(await routeText());
});

it('says so when the browser refuses every way to copy', async () => {
  const prepare = () => void (document.execCommand = () => false);
  const page = await browser.visit(`/replays/${id}`, { host: INTRANET_HOST, prepare });
  await button(page, 'Copy full log').click();
  await button(page, 'Copy now').click();
  await shows(feedback(page), 'The browser refuses the clipboard');
  expect(await clipboard.read()).toBe(UNTOUCHED);
});

it.each(['127.0.0.1', INTRANET_HOST])(
  'on a 503 at %s, nothing is copied or saved, and the message says why',
  async (host) => {
    const page = await browser.visit(`/replays/${id}`, { host });
    const downloads: unknown[] = [];
    page.on('download', (download) => downloads.push(download));
    await page.getByText('run.started').first().waitFor();
    await service.db.tamper(
      `UPDATE provider_response_journal SET raw_content = 'edited' WHERE delivery_sequence = 3`,
    );

    for (const name of ['Copy full log', 'Export full log']) {
      await button(page, name).click();
      await shows(
        feedback(page),
        /journal is unavailable.*no file was written.*503 SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE/,
      );
      await button(page, 'Dismiss').click();
    }
    expect(await logReads()).toEqual(['failed', 'failed']);
    expect([await clipboard.read(), downloads]).toEqual([UNTOUCHED, []]);
  },
);
