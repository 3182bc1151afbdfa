import { sha256Hex } from '../../platform/hashing.js';
import type { StageName } from '../stage-names.js';

const AGENTS = {
  parsing_agent: 'parsing',
  field_recovery: 'field_recovery',
  booking_agent: 'booking',
} as const;

export type AgentStageName = keyof typeof AGENTS;

export function isAgentStage(stage: StageName): stage is AgentStageName {
  return stage in AGENTS;
}

export function agentOf(stage: AgentStageName): (typeof AGENTS)[AgentStageName] {
  return AGENTS[stage];
}

/** Derived, so that a worker that takes a run over continues the same execution. A version 8 UUID. */
export function executionIdOf(runId: string, stage: StageName): string {
  return sha256Hex(`${runId}/${stage}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
