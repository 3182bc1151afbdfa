<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { t } from '../i18n';
import { shortId } from '../i18n/format';
import CodedMessage from '../ui/CodedMessage.vue';
import { LOOKS } from '../ui/statuses';
import StatusTag from '../ui/StatusTag.vue';
import { diagnosedRecord, useRun } from './run-context';
import StageLink from './StageLink.vue';

const { replay } = useRun();

const record = computed(() => diagnosedRecord(replay.value));
const sentence = computed(() => {
  const { status, diagnosis, stages, rerun } = replay.value;
  if (rerun && status === 'awaiting_confirmation') return t.value.run.trialOutcome;
  const stage = diagnosis?.stage ?? stages.find((state) => state.status === 'running')?.stage ?? 'intake';
  return t.value.run.outcomes[status](t.value.stages[stage].title);
});
</script>

<template>
  <section class="note" :class="LOOKS[replay.status].tone" :aria-label="t.run.outcome">
    <StatusTag :status="replay.status" />
    <p aria-live="polite">
      <strong>{{ sentence }}</strong>
      {{ ' ' }}
      <CodedMessage
        v-if="replay.diagnosis && replay.status !== 'cancelled'"
        :code="replay.diagnosis.code"
        :message="replay.diagnosis.message"
      />
    </p>
    <p v-if="replay.diagnosis" class="more row">
      <code class="muted">{{ replay.diagnosis.code }}</code>
      <StageLink :stage="replay.diagnosis.stage" :record>
        {{ record ? t.run.showRecord(record.attempt, record.delivery_sequence) : t.run.showStage }}
      </StageLink>
      <StageLink v-if="replay.status === 'needs_review'" stage="human_confirmation">
        {{ t.run.showCard }}
      </StageLink>
    </p>
    <p v-if="replay.rerun" class="more row">
      <span class="muted">
        {{
          t.rerun.origin(
            replay.rerun.agents,
            replay.rerun.from_stage && t.stages[replay.rerun.from_stage].title,
          )
        }}
      </span>
      <RouterLink :to="`/replays/${replay.rerun.of_replay_id}`">
        {{ t.rerun.original(shortId(replay.rerun.of_replay_id)) }}
      </RouterLink>
      <RouterLink
        v-if="replay.complete"
        :to="`/replays/${replay.rerun.of_replay_id}/compare/${replay.replay_id}`"
      >
        {{ t.rerun.compareWithOriginal }}
      </RouterLink>
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 2px 10px;
  border-radius: 8px;
}
.more {
  grid-column: 2;
  align-items: baseline;
  column-gap: 14px;
}
</style>
