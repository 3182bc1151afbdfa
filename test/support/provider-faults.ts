// Every fault that the client must survive or report, for any test that can point it at a fake provider.
import { langGraphFaults } from './faults/langgraph.js';
import { openAiFaults } from './faults/openai.js';
import { superAgentFaults } from './faults/superagent.js';

/** The cases' counts of attempts and reconnects assume these. */
export const FAULT_SETTINGS = { AGENT_MAX_ATTEMPTS: '2', AGENT_MAX_RECONNECTS: '2', AGENT_BACKOFF_MS: '1' };

export const PROVIDER_FAULTS = {
  superagent: superAgentFaults,
  openai: openAiFaults,
  langgraph: langGraphFaults,
};
