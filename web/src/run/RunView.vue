<script setup lang="ts">
import { computed } from 'vue';
import type { Replay } from '../api/types';
import { t } from '../i18n';
import LogButtons from '../log/LogButtons.vue';
import StagePanel from '../stage/StagePanel.vue';
import StateMessage from '../ui/StateMessage.vue';
import { provideRun } from './run-context';
import RunActions from './RunActions.vue';
import RunHeading from './RunHeading.vue';
import RunOutcome from './RunOutcome.vue';
import StageWaterfall from './StageWaterfall.vue';

const props = defineProps<{ replay: Replay }>();
defineEmits<{ changed: [] }>();

const { stage } = provideRun(() => props.replay);
const chosen = computed(() => props.replay.stages.find((state) => state.stage === stage.value));
</script>

<template>
  <div class="top row">
    <RunHeading class="heading" :replay />
    <div class="row">
      <RunActions :replay @changed="$emit('changed')" />
      <LogButtons :replay />
    </div>
  </div>
  <RunOutcome />
  <div class="columns">
    <StageWaterfall class="waterfall" />
    <StagePanel v-if="chosen" :key="chosen.stage" :state="chosen" />
    <div v-else class="panel"><StateMessage v-bind="t.run.chooseStage" /></div>
  </div>
</template>

<style scoped>
.top {
  gap: 8px 16px;
}
.heading {
  flex: 1 1 420px;
  min-width: 0;
}
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 12px;
}
@media (min-width: 1000px) {
  .columns {
    grid-template-columns: clamp(420px, 35%, 560px) minmax(0, 1fr);
  }
  .waterfall {
    position: sticky;
    top: 12px;
    max-height: calc(100vh - 24px);
    overflow-y: auto;
  }
}
</style>
