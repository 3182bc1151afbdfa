// The local agent as `agentbus serve` runs it: on a thread of its own, so that its work never holds up the API.
import { parentPort, workerData } from 'node:worker_threads';
import { startLocalAgent } from './local-agent-server.js';

const { url } = await startLocalAgent(workerData as Parameters<typeof startLocalAgent>[0]);
parentPort?.postMessage(url);
