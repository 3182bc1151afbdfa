import { FactValidationStage } from './fact-validation.stage.js';
import { FieldRecoveryStage } from './field-recovery.stage.js';
import { ParsingAgentStage } from './parsing-agent.stage.js';

export const FACT_STAGES = [ParsingAgentStage, FactValidationStage, FieldRecoveryStage];
