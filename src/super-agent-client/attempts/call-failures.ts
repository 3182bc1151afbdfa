import { tryParseJson } from '../../platform/json.js';
import { AgentFailure, type FailureCode } from '../agent-failure.js';
import { errorWording } from '../printable.js';
import { retryAfterMs } from '../transport/backoff.js';
import type { Ending, ProviderCall } from '../transport/transport.js';

/** A response that was not what the call asked for, as journalled. */
export interface Rejection {
  status: number;
  headers: Record<string, string>;
  text: string;
  deliverySequence: number;
}

type Quote = (text: string) => string;

export function endingFailure(call: ProviderCall, { ending, detail }: Ending): AgentFailure {
  const what = `the ${call.purpose} request${detail === null ? '' : ` (${detail})`}`;
  const passing = (code: FailureCode, message: string): AgentFailure =>
    new AgentFailure(code, message, { canPass: true });
  switch (ending) {
    case 'connect_failed':
      return passing(
        'SUPERAGENT_CONNECT_FAILED',
        `No connection could be made for ${what}. Check AGENT_BASE_URL, and that the provider is running.`,
      );
    case 'connect_timeout':
      return passing(
        'SUPERAGENT_CONNECT_TIMEOUT',
        `No connection was made for ${what} within AGENT_CONNECT_TIMEOUT_MS.`,
      );
    case 'idle':
      return passing(
        'SUPERAGENT_IDLE_TIMEOUT',
        `The provider was silent on ${what} for longer than AGENT_IDLE_TIMEOUT_MS.`,
      );
    case 'undecodable':
      return new AgentFailure('SUPERAGENT_BAD_COMPRESSION', `The response to ${what} would not decompress.`);
    default:
      return passing('SUPERAGENT_CONNECTION_LOST', `The connection broke during ${what}.`);
  }
}

function judge({ status, headers, text }: Rejection, quote: Quote): [FailureCode, boolean, string] {
  if (status < 300) {
    const advice = `Its type is ${quote(headers['content-type'] ?? 'not given')}, which is not what was asked for.`;
    return ['SUPERAGENT_UNEXPECTED_CONTENT', false, `${advice} Check AGENT_BASE_URL and AGENT_PROTOCOL.`];
  }
  if (status < 400) {
    const advice = `It points to ${quote(headers.location ?? '')}, and redirects are not followed.`;
    return ['SUPERAGENT_REDIRECT_REFUSED', false, `${advice} Set AGENT_BASE_URL to the final address.`];
  }
  if (status === 401 || status === 403) return ['SUPERAGENT_AUTH_REJECTED', false, 'Check AGENT_API_KEY.'];
  if (status === 402 || (status === 429 && text.includes('insufficient_quota'))) {
    return ['SUPERAGENT_QUOTA_EXHAUSTED', false, "Waiting will not help: raise the account's quota."];
  }
  const wait =
    headers['retry-after'] === undefined ? '' : `Retry-After was ${quote(headers['retry-after'])}.`;
  if (status === 429) return ['SUPERAGENT_RATE_LIMITED', true, wait];
  if (status >= 500 || status === 408) return ['SUPERAGENT_SERVER_ERROR', status !== 501, wait];
  return [
    'SUPERAGENT_REQUEST_REJECTED',
    status === 409 && wait !== '',
    'Check AGENT_BASE_URL, AGENT_PROTOCOL and AGENT_MODEL.',
  ];
}

export function rejectionFailure(call: ProviderCall, rejection: Rejection, quote: Quote): AgentFailure {
  const { status, headers, text, deliverySequence } = rejection;
  const [code, canPass, advice] = judge(rejection, quote);
  const wording = errorWording(tryParseJson(text)) || text.trim();
  const what = `The provider answered the ${call.purpose} request with HTTP ${status} (record ${deliverySequence})`;
  const message = `${what}${wording === '' ? '' : `: ${quote(wording)}`}. ${advice}`.trim();
  return new AgentFailure(code, message, { deliverySequence, canPass, retryAfterMs: retryAfterMs(headers) });
}
