import type { INestApplication } from '@nestjs/common';
import {
  ApiProperty,
  DocumentBuilder,
  getSchemaPath,
  type OpenAPIObject,
  SwaggerModule,
} from '@nestjs/swagger';
import { auditActionOf } from '../audit/audited.js';
import { accessRuleOf, type KeyRule } from '../auth/access.js';
import { featureOf } from '../feature-flags/feature-flag.guard.js';
import type { Config } from '../platform/config/config.js';
import { type ErrorCodes, errorCodesOf } from '../platform/http/api-docs.js';
import { packageVersion } from '../platform/project-files.js';
import { operationIdOf, type Route, routesOf } from './routes.js';

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;

const INTRODUCTION = `Replay a booking mail through the hotel's agents, and read its whole lifecycle log.

1. Press **Authorize** and paste an API key. \`npm start\` prints one.
2. Under **Replays**, upload a mail, such as one from \`samples/\`.
3. Poll the replay until it has left \`queued\` and \`running\`, then read its \`lifecycle-log\`.

For a new hotel, create it under **Admin**, then a key with its id in \`hotel_ids\`.

Success is \`{data}\`, and an error is \`{error: {code, message, details?, request_id}}\`. Checks run in this order:
feature flag (404), key (401), rate limit (429), permission and hotel (403), ownership (404), retention (410).
A JSON body may be 8 MB and 128 levels deep, and a mail 50 MB.`;

class ErrorDto {
  @ApiProperty({ description: 'Stable, for programs' }) code!: string;
  @ApiProperty({ description: 'For people' }) message!: string;

  @ApiProperty({
    required: false,
    description: 'For `validation_error`, a list of `{path, message, code}`',
    oneOf: [{ type: 'array', items: { type: 'object' } }, { type: 'object' }],
  })
  details?: unknown;

  @ApiProperty({ description: 'Also in the `x-request-id` header, the server log and the audit' })
  request_id!: string;
}

class ErrorAnswerDto {
  @ApiProperty() error!: ErrorDto;
}

/** Access, audit and error codes come from the same declarations that the guards read. */
export function buildOpenApi(app: INestApplication, config: Config): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('AgentBus Replay')
    .setVersion(packageVersion())
    .setDescription(INTRODUCTION)
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'API key or OIDC token' }, 'bearer')
    .addApiKey({ type: 'apiKey', in: 'header', name: 'x-api-key' }, 'apiKey')
    .build();
  const document = SwaggerModule.createDocument(app, outline, {
    operationIdFactory: operationIdOf,
    extraModels: [ErrorAnswerDto],
  });

  const routes = new Map(routesOf(app).map((route) => [route.operationId, route]));
  for (const [path, item] of Object.entries(document.paths)) {
    const operations = item as Record<string, Operation>;
    for (const [method, operation] of Object.entries(operations)) {
      const route = routes.get(operation.operationId ?? '') as Route;
      const flag = featureOf(route);
      if (flag && !config[flag]) delete operations[method];
      else describe(operation, route);
    }
    if (Object.keys(operations).length === 0) delete document.paths[path];
  }
  return withoutUnusedSchemas(document);
}

function describe(operation: Operation, route: Route): void {
  const rule = accessRuleOf(route);
  const action = auditActionOf(route);
  const errors = [...errorCodesOf(route.getClass()), ...errorCodesOf(route.getHandler())];
  if (operation.parameters?.length || operation.requestBody) errors.unshift({ 400: ['validation_error'] });
  if (operation.requestBody) errors.push({ 413: ['payload_too_large'], 415: ['unsupported_media_type'] });

  let access = '**Access:** public.';
  if (typeof rule === 'object') {
    access = `**Access:** ${rule.permission ? `a key with \`${rule.permission}\`` : 'any valid key'}.`;
    operation.security = [{ bearer: [] }, { apiKey: [] }];
    errors.unshift(...accessErrors(rule));
    if (rule.hotel) operation.parameters = [...(operation.parameters ?? []), HOTEL_HEADER];
  }
  const audit = action ? ` Audited as \`${action}\`.` : '';
  operation.description = [operation.description, access + audit].filter(Boolean).join('\n\n');

  for (const status of new Set(errors.flatMap((codes) => Object.keys(codes)))) {
    operation.responses[status] = errorResponse([
      ...new Set(errors.flatMap((codes) => codes[Number(status)] ?? [])),
    ]);
  }
}

const HOTEL_HEADER = {
  name: 'X-Hotel-Id',
  in: 'header',
  required: false,
  description: 'May be left out when the key has one hotel',
  schema: { type: 'string', format: 'uuid' },
} as const;

function accessErrors({ permission, hotel }: KeyRule): ErrorCodes[] {
  return [
    { 401: ['auth_required', 'auth_invalid_credentials'], 429: ['rate_limited'] },
    { 503: ['database_unavailable', 'identity_provider_unavailable'] },
    ...(permission || hotel ? [{ 403: ['forbidden'] }] : []),
    ...(hotel === 'required' ? [{ 400: ['hotel_required'] }] : []),
  ];
}

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds until the key may ask again', schema: { type: 'integer' } },
} as const;

function errorResponse(codes: string[]): Operation['responses'][string] {
  const example = {
    error: { code: codes[0], message: 'What went wrong', request_id: 'The id of this request' },
  };
  return {
    description: codes.map((code) => `\`${code}\``).join(', '),
    ...(codes.includes('rate_limited') && { headers: RETRY_AFTER }),
    content: { 'application/json': { schema: { $ref: getSchemaPath(ErrorAnswerDto) }, example } },
  };
}

/** A feature that is off leaves no schema behind either. */
function withoutUnusedSchemas(document: OpenAPIObject): OpenAPIObject {
  const schemas = document.components?.schemas ?? {};
  const used = new Set<string>();
  const visit = (node: unknown): void => {
    for (const [name] of JSON.stringify(node).matchAll(/(?<="#\/components\/schemas\/)[^"]+/g)) {
      if (used.has(name)) continue;
      used.add(name);
      visit(schemas[name] ?? null);
    }
  };
  visit(document.paths);
  for (const name of Object.keys(schemas)) if (!used.has(name)) delete schemas[name];
  return document;
}
