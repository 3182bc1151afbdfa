import type { Page } from 'playwright-core';
import {
  answersWell,
  button,
  goodFrames,
  INTRANET_HOST,
  mailFile,
  neverCompletes,
  openedReplayId,
  region,
  shows,
  signIn,
  stageButton,
  useBrowser,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { gate, respond, type Script, sse, useFakeProvider } from '../support/fake-provider.js';
import { attached, eml, html, multipart } from '../support/mail/eml.js';
import { frame } from '../support/provider-frames.js';
import { finished, REPLAYS, upload } from '../support/replays.js';
import { ADMIN_KEY, useTestService } from '../support/test-service.js';

const provider = useFakeProvider();
const service = useTestService(() => ({ AGENT_BASE_URL: provider.url, AGENT_MAX_ATTEMPTS: '2' }));
const browser = useBrowser(service);

const journal = (page: Page) => region(page, 'Raw journal');
const records = (page: Page) => journal(page).getByRole('listitem');
const pointedRecord = (page: Page) => journal(page).locator('li[aria-current]');

async function visitRun(script: Script, query = '') {
  provider.follow(script);
  const id = await upload(service.admin);
  const replay = await finished(service.admin, id);
  return { id, replay, page: await browser.visit(`/replays/${id}${query}`) };
}

it('the outcome leads to the record that the diagnosis names, beside the evidence that is missing', async () => {
  const { page, replay } = await visitRun(neverCompletes(), '?stage=intake');
  const { attempt, delivery_sequence, message } = replay.diagnosis;
  await shows(region(page, 'Outcome'), `The run failed at Parsing Agent. ${message}`);
  await page.getByRole('link', { name: `Go to record ${delivery_sequence} of attempt ${attempt}` }).click();

  await shows(pointedRecord(page), new RegExp(`^${attempt}\\.${delivery_sequence} .*diagnosis.*event: end`));
  expect(await pointedRecord(page).locator(':focus').count()).toBe(1);
  await shows(
    page.getByRole('list', { name: 'Completion evidence' }),
    /message.final ?: met run.completed ?: missing end ?: met/,
  );
  expect(await region(page, 'Parsing Agent').innerText()).not.toContain('local agent');

  await page
    .getByRole('list', { name: 'Trace outline' })
    .getByRole('link', { name: 'message.final' })
    .click();
  await shows(pointedRecord(page), 'event: message.final');
  await button(page, 'Show as JSON').click();
  await shows(pointedRecord(page), 'text: {"requests"');

  await page.goto('/?stage=parsing_agent');
  await shows(page.locator('tbody'), /Failed.*parsing_agent SUPERAGENT_COMPLETION_MISSING/);
});

it('marks retries, reconnects and repeats', async () => {
  const { page } = await visitRun(
    {
      stream: (call) =>
        call.nth === 0
          ? respond(['overloaded'], { status: 503 })(call)
          : sse(goodFrames(call).slice(0, 3), { then: 'cut' })(call),
      rejoin: sse(() => goodFrames(provider.callsFor('stream').at(-1)!).slice(2)),
    },
    '?stage=parsing_agent',
  );
  await shows(region(page, 'Parsing Agent'), /Attempt 1 ?Failed.*Attempt 2 ?Succeeded/);
  await shows(records(page).filter({ hasText: 'Reconnected' }), /message\.delta.*repeat of 2\.\d/);

  await page.getByRole('combobox', { name: 'Record type' }).selectOption('HTTP_ERROR_BODY');
  await shows(records(page), /^1\.2 \S+ HTTP_ERROR_BODY overloaded$/);
});

it('watching a run fetches only its status and writes no audit row; a chosen stage is read once, and again at its end', async () => {
  const held = gate();
  provider.follow({ stream: sse((call) => [held.wait, ...goodFrames(call)]) });
  const id = await upload(service.admin);
  const page = await browser.visit(`/replays/${id}`, { key: null });
  const calls: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/') && calls.push(new URL(request.url()).pathname),
  );
  await signIn(page, ADMIN_KEY);
  await shows(region(page, 'Outcome'), 'The run is at Parsing Agent');
  const pollsLater = async () => {
    const wanted = calls.length + 4;
    await eventually(() => calls.length >= wanted);
  };
  await pollsLater();
  expect(new Set(calls)).toEqual(new Set(['/api/me', `${REPLAYS}/${id}`]));
  expect(await service.admin.auditOf(id)).toEqual([]);

  await stageButton(page, 'intake').click();
  await shows(region(page, 'Output'), 'sha256');
  await pollsLater();
  expect((await service.admin.auditOf(id)).map(({ action }) => action)).toEqual(['replay_stage.read']);

  await stageButton(page, 'parsing_agent').click();
  await shows(region(page, 'Parsing Agent'), 'This stage is at work');
  held.open();
  await shows(region(page, 'Output'), 'type: new_booking');
  await shows(region(page, 'Outcome'), 'Awaiting confirmation');
});

it("cancel stops the run, and the provider's run", async () => {
  provider.follow({ stream: sse((call) => goodFrames(call).slice(0, 1), { then: 'hang' }) });
  const page = await browser.visit(`/replays/${await upload(service.admin)}?stage=parsing_agent`);
  await eventually(async () => {
    await button(page, 'Refresh').click();
    return (await journal(page).allInnerTexts()).join().includes('run.started');
  });
  await button(page, 'Cancel run').click();
  await shows(region(page, 'Outcome'), 'The run was cancelled at Parsing Agent');
  expect(provider.callsFor('cancel')).toHaveLength(1);
});

it('a recorded re-run reproduces the failure, and a live one from a stage shows what the fix changed', async () => {
  const { id, page } = await visitRun(neverCompletes());
  provider.follow(answersWell);
  await button(page, 'Re-run').click();
  await button(page, 'Start').click();
  await shows(region(page, 'Outcome'), /failed at Parsing Agent.*A recorded re-run/);
  await shows(region(page, 'Parsing Agent'), `Replayed from the recording of ${id.slice(0, 8)}`);
  expect(provider.calls).toEqual([]);
  await page.getByRole('link', { name: 'Compare with the original' }).click();
  await shows(page.getByRole('main'), 'identical at every stage');

  await page.goto(`/replays/${id}`);
  await button(page, 'Re-run').click();
  await page.getByRole('radio', { name: 'Live' }).check();
  expect(await page.getByLabel('From stage').locator('option').last().innerText()).toContain('parsing_agent');
  await page.getByLabel('From stage').selectOption('parsing_agent');
  await button(page, 'Start').click();
  await shows(page.getByRole('article'), 'the card is a trial');
  await shows(stageButton(page, 'material_assembly'), 'Reused');

  await button(page, 'Compare').click();
  await page.getByRole('searchbox').fill(id);
  await page.locator(`dialog a[href$="${id}"]`).click();
  await shows(page.getByRole('main'), 'The runs first differ at Parsing Agent');
  await shows(page.getByRole('row', { name: /^status/ }), 'status succeeded failed');
  await page.reload();
  await shows(page.getByRole('main'), 'The runs first differ at Parsing Agent');
});

it('markup in a subject, a file name, a body or an event is shown as text', async () => {
  const markup = (where: string) => `<img src=x-${where} onerror=alert(1)>`;
  provider.follow(neverCompletes(frame(markup('type'), `<script>alert(2)</script>${markup('event')}`)));
  const body = html(`<p>&lt;b&gt;Two twins&lt;/b&gt;</p><img src="http://${INTRANET_HOST}/pixel.png">`);
  const mail = eml(multipart('mixed', body, attached(markup('attachment'), 'junk')), {
    Subject: markup('subject'),
  });
  const page = await browser.visit('/');
  const seen = async (text: string) => {
    await shows(page.getByRole('main'), text);
    expect(await page.getByRole('main').locator('img, script, iframe, b').count()).toBe(0);
  };

  await page.locator('input[type=file]').setInputFiles(mailFile(markup('file'), mail));
  await openedReplayId(page);
  await journal(page).getByRole('button', { name: 'alert(2)' }).click();
  for (const where of ['subject', 'file', 'type', 'event']) await seen(markup(where));
  await stageButton(page, 'material_assembly').click();
  await seen(markup('attachment'));
  await stageButton(page, 'body_extraction').click();
  await seen('<b>Two twins</b>');
  await page.getByRole('link', { name: 'All replays' }).click();
  await seen(`${markup('subject')} ${markup('file')}`);
});

it('a journal of 100,000 records opens at the diagnosis, turns and searches, with one page in the document', async () => {
  const ticks = Array.from({ length: 100_000 }, (_, index) => frame('tick', { n: `n${index}.` })).join('');
  const { page, replay } = await visitRun(neverCompletes(ticks));
  await shows(pointedRecord(page), new RegExp(`^1\\.${replay.diagnosis.delivery_sequence} .*event: end`));

  await button(journal(page), 'First page').click();
  await button(journal(page), 'Next page').click();
  await shows(journal(page), '101–200 / 100,006');
  expect(await records(page).count()).toBe(100);

  await page.getByRole('searchbox').fill('N54321.');
  await shows(journal(page), '1 record found');
  await shows(records(page).locator('mark'), /^n54321\.$/);
  await records(page).getByRole('button').click();
  await page.getByRole('link', { name: 'Show it among its neighbours' }).click();
  await shows(journal(page), /n54320\..*n54321\..*n54322\./);
});

it('records of 15 MB are shown a stretch at a time, and a search lands on its match', async () => {
  const huge = (end: string) => frame('blob', `${'x'.repeat(15 * 1024 * 1024)}${end}`);
  const { page } = await visitRun(neverCompletes(huge('first'), huge('needle')));
  await shows(pointedRecord(page), 'event: end');

  await page.getByRole('searchbox').fill('needle');
  await records(page).getByRole('button', { name: 'needle' }).click();
  await shows(page.locator('mark.current'), /^needle$/);
  await button(records(page), 'First page').click();
  await shows(records(page), 'event: blob');
  expect((await page.getByRole('main').innerText()).length).toBeLessThan(20_000);
});
