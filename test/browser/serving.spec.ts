import { refusal } from '../support/api-client.js';
import { useBrowser } from '../support/browser.js';
import { useTestService } from '../support/test-service.js';

describe('with the replay feature on', () => {
  const service = useTestService();
  const browser = useBrowser(service);

  it('serves the page at its own paths only, and its assets for good', async () => {
    const index = await service.anonymous.get('/');
    expect(index.headers.get('cache-control')).toBe('no-cache');
    for (const path of ['/replays/any', '/replays/any/compare/other']) {
      expect((await service.anonymous.get(path)).text).toBe(index.text);
    }
    const script = await service.anonymous.get(/\/assets\/[\w-]+\.js/.exec(index.text)![0]);
    expect([script.status, script.headers.get('cache-control')]).toEqual([
      200,
      expect.stringContaining('immutable'),
    ]);

    for (const path of [
      '/nowhere',
      '/replays/any/nowhere',
      '/assets/gone.js',
      '/assets/..%2Findex.html',
      '/build-stamp',
    ]) {
      expect([path, ...refusal(await service.anonymous.get(path))]).toEqual([path, 404, 'not_found']);
    }
  });

  it('its Content-Security-Policy allows nothing inline and nothing remote', async () => {
    const policy = (await service.anonymous.get('/')).headers.get('content-security-policy')!;
    expect(policy).toContain("default-src 'none'");
    expect(new Set(policy.split('; ').flatMap((rule) => rule.split(' ').slice(1)))).toEqual(
      new Set(["'none'", "'self'"]),
    );
  });

  it('Swagger UI still draws', async () => {
    const page = await browser.visit('/docs', { key: null });
    expect(await page.getByRole('heading', { name: 'AgentBus Replay' }).innerText()).toContain(
      'AgentBus Replay',
    );
  });
});

describe('with it off', () => {
  const service = useTestService({ ENABLE_EML_REPLAY: 'false' });

  it.each(['/', '/replays/any'])('%s is an unknown route', async (path) => {
    expect(refusal(await service.anonymous.get(path))).toEqual([404, 'not_found']);
  });
});
