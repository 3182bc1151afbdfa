import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule } from '@nestjs/swagger';
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { notFound } from '../platform/errors/errors.js';
import { metrics } from '../platform/metrics.js';
import type { Platform } from '../platform/platform.module.js';
import { AppModule } from './app.module.js';
import { asApiError, sendError } from './error.filter.js';
import { MONITORING_ROUTES } from './monitoring/monitoring.module.js';
import { buildOpenApi } from './openapi.js';

/** Without `api`, it answers probes and scrapers alone. */
export async function createApp(
  platform: Platform,
  { api } = { api: true },
): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.on(platform),
    new FastifyAdapter(createServer(platform.logger, api)),
    { bodyParser: false, logger: false, abortOnError: false },
  );
  SwaggerModule.setup('docs', app, () => buildOpenApi(app, platform.config), {
    customSiteTitle: 'AgentBus Replay API',
    // The default validator is a remote service.
    swaggerOptions: { validatorUrl: null, tryItOutEnabled: true, defaultModelsExpandDepth: 0 },
  });
  return app.init();
}

function createServer(logger: FastifyBaseLogger, api: boolean): FastifyInstance {
  const server = fastify({
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    // A HEAD would build a log and audit it as served, and serve nothing.
    exposeHeadRoutes: false,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 16_384 },
    frameworkErrors: (error, _request, reply) => sendError(reply, asApiError(error)),
  });

  // Bodies stay unread until the guards have passed: see JsonBodyGuard.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', (_request, _payload, done) => done(null));

  server.addHook('onRequest', (request, reply, done) => {
    void reply.headers({
      'x-request-id': request.id,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
    if (api || MONITORING_ROUTES.includes(request.routeOptions.url ?? '')) done();
    else sendError(reply, notFound('Route'));
  });
  server.addHook('onResponse', (request, reply, done) => {
    // Pages and probes poll, so a read that went well is only worth a debug line.
    const level = request.method === 'GET' && reply.statusCode < 400 && !request.audit ? 'debug' : 'info';
    request.log[level]({ req: request, res: reply, ms: Math.round(reply.elapsedTime) }, 'request');
    const labels = {
      method: request.method,
      route: request.routeOptions.url ?? '',
      status: reply.statusCode,
    };
    metrics.httpDuration.observe(labels, reply.elapsedTime / 1000);
    done();
  });
  return server;
}
