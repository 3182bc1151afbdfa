/** The stages in order, each with its layer. */
export const STAGE_LAYERS = {
  intake: 1,
  mime_decoding: 1,
  thread_resolution: 1,
  body_extraction: 2,
  attachment_extraction: 2,
  material_assembly: 2,
  parsing_agent: 3,
  fact_validation: 3,
  field_recovery: 3,
  context_assembly: 4,
  booking_agent: 5,
  booking_validation: 6,
  task_creation: 6,
  human_confirmation: 6,
  pms_execution: 7,
} as const;

export type StageName = keyof typeof STAGE_LAYERS;
export const STAGE_NAMES = Object.keys(STAGE_LAYERS) as StageName[];

/** The stages that a worker runs: all before the human boundary. */
export type WorkedStageName = Exclude<StageName, 'human_confirmation' | 'pms_execution'>;
export const WORKED_STAGE_NAMES = STAGE_NAMES.slice(
  0,
  STAGE_NAMES.indexOf('human_confirmation'),
) as WorkedStageName[];
