import { routesOf } from '../../../src/app/routes.js';
import { auditActionOf } from '../../../src/audit/audited.js';
import { accessRuleOf } from '../../../src/auth/access.js';
import { AuthGuard } from '../../../src/auth/auth.guard.js';
import { refusal } from '../../support/api-client.js';
import { REPLAYS } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const operationsOf = (document: any) =>
  Object.entries<any>(document.paths).flatMap(([path, item]) =>
    Object.entries<any>(item).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      ...operation,
    })),
  );
const withIds = (path: string) => path.replace(/\{\w+\}/g, '00000000-0000-4000-8000-000000000000');

describe('with every feature on', () => {
  const service = useTestService();
  const operations = async () => operationsOf((await service.anonymous.get('/docs-json')).body);

  it('every route declares its access, and only these are public', () => {
    const routes = routesOf(service.app);
    const named = (rule: unknown) =>
      routes.filter((route) => accessRuleOf(route) === rule).map((route) => route.operationId);
    expect(named(undefined)).toEqual([]);
    expect(named('public').sort()).toEqual([
      'Health_live',
      'Health_ready',
      'Metrics_read',
      'Page_asset',
      'Page_index',
      'SigningKeys_list',
    ]);
  });

  it('a route that declares nothing is refused', async () => {
    const undeclared = { getHandler: () => () => undefined, getClass: () => class {} };
    await expect(Reflect.construct(AuthGuard, []).canActivate(undeclared)).rejects.toMatchObject({
      status: 403,
    });
  });

  it('every route that asks for a key refuses a request without one', async () => {
    const guarded = (await operations()).filter((operation) => operation.security);
    expect(guarded.length).toBeGreaterThan(20);
    for (const { method, path } of guarded) {
      expect([path, ...refusal(await service.anonymous.send(method, withIds(path)))]).toEqual([
        path,
        401,
        'auth_required',
      ]);
    }
  });

  it("every route that gives out a replay's contents is audited", () => {
    const evidence = routesOf(service.app).filter((route) => /^Evidence_|_compare$/.test(route.operationId));
    expect(evidence.map(auditActionOf).sort()).toEqual([
      'lifecycle_log.read',
      'replay.compare',
      'replay_journal.read',
      'replay_source.read',
      'replay_stage.read',
    ]);
  });

  it('OpenAPI gives every route a summary, its access, its path parameters and an answer with a schema', async () => {
    for (const { path, summary, description, responses, parameters } of await operations()) {
      const success = Object.entries<any>(responses).find(([status]) => status.startsWith('2'))?.[1];
      const inPath = parameters
        .filter((parameter: any) => parameter.in === 'path')
        .map((parameter: any) => `{${parameter.name}}`);
      expect({ path, summary, description, content: success?.content, inPath: inPath.sort() }).toEqual({
        path,
        summary: expect.stringMatching(/\w/),
        description: expect.stringContaining('**Access:**'),
        content: expect.any(Object),
        inPath: (path.match(/\{\w+\}/g) ?? []).sort(),
      });
    }
    expect((await service.anonymous.get('/docs')).text).toContain('swagger-ui');
  });
});

describe('with ENABLE_EML_REPLAY off', () => {
  const service = useTestService({ ENABLE_EML_REPLAY: 'false' });

  it('its routes answer like unknown ones, before the key is checked, and leave OpenAPI', async () => {
    const shape = ({ status, body }: any) => [status, { ...body.error, request_id: undefined }];
    const unknown = shape(await service.admin.get('/api/nowhere'));
    expect(unknown).toMatchObject([404, { code: 'not_found' }]);
    for (const client of [service.admin, service.anonymous]) {
      expect(shape(await client.post(REPLAYS, '{'))).toEqual(unknown);
      expect(shape(await client.get(withIds(`${REPLAYS}/{id}/lifecycle-log`)))).toEqual(unknown);
    }
    expect((await service.anonymous.get('/docs-json')).text).not.toMatch(
      /agentbus-eml-replays|LifecycleLogDto/,
    );
  });
});
