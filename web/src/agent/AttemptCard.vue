<script setup lang="ts">
import { computed } from 'vue';
import type { Attempt, StageName, TraceStep } from '../api/types';
import { lookUp, t } from '../i18n';
import { formatCount, formatDuration } from '../i18n/format';
import StageLink from '../run/StageLink.vue';
import CodedMessage from '../ui/CodedMessage.vue';
import StatusTag from '../ui/StatusTag.vue';
import SvgIcon from '../ui/SvgIcon.vue';

const props = defineProps<{ stage: StageName; attempt: Attempt; steps: TraceStep[] }>();

const placeOf = (delivery_sequence: number) => ({ attempt: props.attempt.attempt, delivery_sequence });

const figures = computed(() => {
  const { reason, record_count, started_at, finished_at, usage } = props.attempt;
  return [
    reason !== 'first' && t.value.agent.reasons[reason],
    t.value.agent.records(record_count),
    finished_at && formatDuration(Date.parse(finished_at) - Date.parse(started_at)),
    usage && t.value.agent.tokens(usage.total_tokens),
  ].filter(Boolean);
});

const calls = computed(() =>
  props.attempt.connections.map(({ purpose, status, ending, detail }) => {
    const how = ending && ending !== 'complete' && t.value.agent.endings[ending];
    return [purpose, status, how && `(${how})`, detail].filter(Boolean).join(' ');
  }),
);
</script>

<template>
  <details class="panel">
    <summary>
      <strong>{{ t.agent.attempt(attempt.attempt) }}</strong>
      <StatusTag :status="attempt.outcome" />
      <code v-if="attempt.error" class="bad toned">{{ attempt.error.code }}</code>
      <span class="muted small">{{ figures.join(' · ') }}</span>
    </summary>
    <dl class="terms">
      <template v-if="attempt.error">
        <dt>{{ t.agent.error }}</dt>
        <dd><CodedMessage :code="attempt.error.code" :message="attempt.error.message" /></dd>
      </template>
      <template v-if="attempt.completion_evidence.length > 0">
        <dt>{{ t.agent.evidence }}</dt>
        <dd>
          <ul class="checks row" :aria-label="t.agent.evidence">
            <li
              v-for="{ name, met } in attempt.completion_evidence"
              :key="name"
              :class="met ? 'good' : 'bad'"
            >
              <SvgIcon class="toned" :name="met ? 'check' : 'cross'" />
              <code :class="{ toned: !met }">{{ lookUp(t.agent.checks, name) ?? name }}</code>
              <span class="unseen">{{ met ? t.agent.met : t.agent.unmet }}</span>
            </li>
          </ul>
        </dd>
      </template>
      <template v-if="steps.length > 0">
        <dt>{{ t.agent.trace }}</dt>
        <dd>
          <ol class="steps row mono" :aria-label="t.agent.trace">
            <li v-for="step in steps" :key="step.delivery_sequence">
              <StageLink :stage :record="placeOf(step.delivery_sequence)">{{
                step.type.slice(0, 80)
              }}</StageLink>
              <span v-if="step.record_count > 1" class="muted"> ×{{ formatCount(step.record_count) }}</span>
            </li>
          </ol>
        </dd>
      </template>
      <template v-for="(gap, place) in attempt.gaps" :key="place">
        <dt>{{ t.agent.gaps[gap.kind] }}</dt>
        <dd>
          <StageLink :stage :record="placeOf(gap.delivery_sequence)">{{ gap.message }}</StageLink>
        </dd>
      </template>
      <template v-if="calls.length > 0">
        <dt>{{ t.agent.calls }}</dt>
        <dd class="mono muted">{{ calls.join(' → ') }}</dd>
      </template>
    </dl>
  </details>
</template>

<style scoped>
details {
  border-radius: 6px;
}
summary {
  padding: 5px 10px;
}
summary > * {
  margin-right: 8px;
}
dl {
  row-gap: 3px;
  padding: 0 10px 8px;
}
dt {
  font-size: 12px;
}
.checks {
  column-gap: 14px;
}
.checks svg {
  margin-right: 4px;
}
.steps {
  gap: 0 5px;
  max-height: 110px;
  overflow: auto;
}
.steps a:not(:hover) {
  text-decoration: none;
}
.steps li:not(:last-child)::after {
  content: ' →';
  color: var(--muted);
}
</style>
