import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { answerMessage } from '../../src/local-agent/answer-message.js';
import { eventually } from './eventually.js';
import { type FakeCall, sse } from './fake-provider.js';
import { superAgentFrames } from './provider-frames.js';
import { ADMIN_KEY, type TestService } from './test-service.js';

/** The browser maps this name to loopback, but does not count it as a secure context. */
export const INTRANET_HOST = 'replay.intranet.test';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => BROWSER_NAMES.map((name) => join(folder, name)));
  const found = (process.env.CHROMIUM_BIN ? [process.env.CHROMIUM_BIN] : onPath).find(existsSync);
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM_BIN to its path.');
  return found;
}

interface Visit extends BrowserContextOptions {
  /** Null stays at the sign-in. */
  key?: string | null;
  host?: string;
  /** Runs in the page before its own scripts. */
  prepare?: () => void;
}

/**
 * One Chromium for the surrounding file. Any test fails whose pages throw, break the Content-Security-Policy,
 * open a script's dialog or ask another origin for anything.
 */
export function useBrowser(service: TestService) {
  let browser: Browser;
  const mishaps: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        `--host-resolver-rules=MAP ${INTRANET_HOST} 127.0.0.1`,
        '--no-proxy-server',
      ],
    });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(mishaps.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function visit(path: string, { key = ADMIN_KEY, host, prepare, ...options }: Visit = {}) {
    const baseURL = host ? service.url.replace('127.0.0.1', host) : service.url;
    const page = await browser.newPage({ baseURL, locale: 'en-US', ...options });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => mishaps.push(error.message));
    page.on('dialog', (dialog) => mishaps.push(dialog.message()));
    page.on(
      'console',
      (line) => /Content.Security.Policy|Error:/.test(line.text()) && mishaps.push(line.text()),
    );
    page.on('request', (request) => new URL(request.url()).origin !== baseURL && mishaps.push(request.url()));
    if (prepare) await page.addInitScript(prepare);
    await page.goto(path);
    if (key !== null) await signIn(page, key);
    return page;
  }

  /** The clipboard, through a page of its own, so that the page under test is granted nothing. */
  async function clipboard() {
    const page = await visit('/health/live', {
      key: null,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    return {
      read: () => page.evaluate(() => navigator.clipboard.readText()),
      write: (text: string) => page.evaluate((value) => navigator.clipboard.writeText(value), text),
    };
  }

  return { visit, clipboard };
}

export async function signIn(page: Page, key: string) {
  await page.getByLabel('API key').fill(key);
  await page.keyboard.press('Enter');
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string | RegExp) => page.getByRole('region', { name });
export const stageButton = (page: Page, stage: string) =>
  page.getByRole('navigation').getByRole('button', { name: stage });

/** Waits until the element's text holds this. */
export const shows = (locator: Locator, text: string | RegExp) =>
  eventually(async () => {
    expect((await locator.allInnerTexts()).join('\n').replace(/\s+/g, ' ')).toMatch(text);
    return true;
  });

export async function downloadOf(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { filename: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const mailFile = (name: string, buffer: Buffer) => ({ name, mimeType: 'message/rfc822', buffer });

export const openedReplayId = async (page: Page) => {
  await page.waitForURL(/\/replays\/[\w-]+$/);
  return page.url().split('/').at(-1)!;
};

/** The frames of a good answer to whichever agent is asked. */
export const goodFrames = (call: FakeCall) => superAgentFrames(answerMessage(call.message));
export const answersWell = { stream: sse(goodFrames) };

/** Sends these frames first, and leaves `run.completed` out. */
export const neverCompletes = (...first: string[]) => ({
  stream: sse((call) => [...first, ...goodFrames(call).toSpliced(4, 1)]),
});
