<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import type { StageState } from '../api/types';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { formatClock, formatDuration } from '../i18n/format';
import { useRun } from '../run/run-context';
import LoadState from '../ui/LoadState.vue';
import StatusTag from '../ui/StatusTag.vue';
import StageDetails from './StageDetails.vue';

const props = defineProps<{ state: StageState }>();
const { entryOf } = useRun();

/** Why the stage has nothing to show, if so. */
const absence = computed(() => {
  const { status, skip_reason } = props.state;
  if (status === 'skipped') return t.value.stage.skipped(skip_reason ?? '');
  return status === 'pending' || status === 'reserved' ? t.value.stage[status] : undefined;
});

// Read when the stage is chosen and when its status changes, never on a timer.
const entry = useResource(
  () => props.state.status,
  async () => (absence.value ? null : entryOf(props.state.stage)),
);

const head = useTemplateRef('head');
onMounted(() => scrollY > 0 && head.value?.scrollIntoView({ block: 'nearest' }));
</script>

<template>
  <section class="panel" aria-labelledby="stage-title">
    <header ref="head">
      <div class="row">
        <h2 id="stage-title">{{ t.stages[state.stage].title }}</h2>
        <code class="muted">{{ state.stage }}</code>
        <StatusTag :status="state.status" />
        <span v-if="state.reused" class="tag info" :title="t.stage.reusedAbout">{{ t.stage.reused }}</span>
        <span class="grow" />
        <button v-if="state.status === 'running'" class="button small" @click="entry.reload()">
          {{ t.stage.refresh }}
        </button>
        <span v-else-if="state.started_at && !state.reused" class="muted small">
          {{ [formatClock(state.started_at), formatDuration(state.duration_ms)].filter(Boolean).join(' · ') }}
        </span>
      </div>
      <p class="muted small">{{ t.stages[state.stage].about }}</p>
    </header>
    <div class="body stack">
      <p v-if="absence" class="note plain">{{ absence }}</p>
      <LoadState v-else v-slot="{ data }" :resource="entry">
        <StageDetails v-if="data" :entry="data" />
      </LoadState>
    </div>
  </section>
</template>

<style scoped>
header {
  padding: 8px 14px;
  scroll-margin: 13px;
  border-bottom: 1px solid var(--line);
}
.body {
  gap: 18px;
  padding: 12px 14px 16px;
}
</style>
