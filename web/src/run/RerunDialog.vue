<script setup lang="ts">
import { computed, ref } from 'vue';
import type { RerunRequest } from '../api/types';
import { t } from '../i18n';
import ModalDialog from '../ui/ModalDialog.vue';
import { useRun } from './run-context';

const MODES = ['recorded', 'live'] as const;

const emit = defineEmits<{ start: [request: RerunRequest] }>();
const { replay } = useRun();

const agents = ref<RerunRequest['agents']>('recorded');
const fromStage = ref<RerunRequest['from_stage']>();

/** A re-run can start at any stage whose forerunners all have a result. */
const starts = computed(() => {
  const worked = replay.value.stages.slice(0, -2);
  const firstWithout = worked.findIndex(({ status, finished_at }) => status === 'failed' || !finished_at);
  return worked.slice(1, firstWithout < 0 ? undefined : firstWithout + 1);
});
</script>

<template>
  <ModalDialog :title="t.rerun.title" @submit="emit('start', { agents, from_stage: fromStage })">
    <div class="stack tight" role="radiogroup" :aria-label="t.rerun.agents">
      <label v-for="mode in MODES" :key="mode" class="mode panel">
        <input v-model="agents" type="radio" name="agents" :value="mode" />
        <strong>{{ t.rerun.modes[mode].title }}</strong>
        <span class="muted">{{ t.rerun.modes[mode].about }}</span>
      </label>
    </div>
    <div class="field">
      <label for="from-stage">{{ t.rerun.fromStage }}</label>
      <select id="from-stage" v-model="fromStage">
        <option :value="undefined">{{ t.rerun.fromStart }}</option>
        <option v-for="{ stage } in starts" :key="stage" :value="stage">
          {{ t.stages[stage].title }} ({{ stage }})
        </option>
      </select>
    </div>
    <p class="muted small">{{ t.rerun.isTrial }}</p>
    <template #submit>
      <button class="button primary">{{ t.rerun.start }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.mode {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 8px;
  padding: 8px 12px;
  cursor: pointer;
}
.mode:has(:checked) {
  border-color: var(--accent);
  background: var(--chosen);
}
.mode span {
  grid-column: 2;
}
input {
  margin: 0;
  accent-color: var(--accent);
}
</style>
