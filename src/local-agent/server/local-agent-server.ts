import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DEFAULT_ROUTE_PREFIX, type LocalAgentFault } from '../../platform/config/settings/agents.js';
import { ApiError } from '../../platform/errors/errors.js';
import { isRecord, tryParseJson } from '../../platform/json.js';
import { AgentRoutes, sendJson, type AgentCall } from './agent-routes.js';

export interface LocalAgentOptions {
  /** 0 picks a free one. */
  port: number;
  fault?: LocalAgentFault;
  routePrefix?: string;
}

export interface LocalAgent {
  url: string;
  close(): Promise<void>;
}

const LARGEST_BODY = 64 * 1024 * 1024;

async function readCall(request: IncomingMessage): Promise<AgentCall> {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => (size += chunk.length) <= LARGEST_BODY && chunks.push(chunk));
  await once(request, 'end');
  if (size > LARGEST_BODY) throw new ApiError(413, 'payload_too_large', 'The body may have 64 MB at most');
  const body = size === 0 ? {} : tryParseJson(Buffer.concat(chunks).toString());
  if (!isRecord(body)) throw new ApiError(400, 'validation_error', 'The body must be a JSON object');
  return {
    method: request.method ?? '',
    url: new URL(request.url ?? '', 'http://localhost'),
    body,
    lastEventId: Number(/^\d+$/.exec(String(request.headers['last-event-id']))?.[0] ?? 0),
  };
}

function sendError(response: ServerResponse, cause: unknown): void {
  const { status, code, message, headers } =
    cause instanceof ApiError ? cause : new ApiError(400, 'bad_request', 'The request could not be read');
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  sendJson(response, status, { error: { code, message } });
}

/** A provider that speaks the SuperAgent protocol on loopback, answers by rules, and takes any key or none. */
export async function startLocalAgent({ port, fault, routePrefix }: LocalAgentOptions): Promise<LocalAgent> {
  const routes = new AgentRoutes(routePrefix?.replace(/\/$/, '') ?? DEFAULT_ROUTE_PREFIX, fault);
  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    // By this header the client knows, and the log says, that no language model answered.
    response.setHeader('x-agentbus-local-agent', 'rules');
    readCall(request)
      .then((call) => routes.handle(call, response))
      .catch((error: unknown) => sendError(response, error));
  });
  await once(server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
