<script setup lang="ts">
import { computed } from 'vue';
import type { Entry, StageName } from '../api/types';
import { t } from '../i18n';
import { STAGE_NAMES } from '../run/stages';
import JsonTree from '../ui/JsonTree.vue';
import EarlierOutput from './EarlierOutput.vue';

const props = defineProps<{ entry: Entry }>();

/** The last pointer is the nearest input. Confirmation's is on show already, as the Task Card. */
const opened = computed(() => props.entry.stage !== 'human_confirmation' && input.value.earlier.at(-1));

const input = computed(() => {
  const { outputs_of = [], ...own } = props.entry.input ?? {};
  const earlier = STAGE_NAMES.filter((stage) => (outputs_of as StageName[]).includes(stage));
  return { earlier, own: Object.keys(own).length > 0 ? own : null };
});
</script>

<template>
  <div class="pair">
    <section aria-labelledby="stage-input">
      <h3 id="stage-input">{{ t.stage.input }}</h3>
      <div class="well" tabindex="0">
        <JsonTree v-if="input.own" :value="input.own" />
        <EarlierOutput v-for="stage in input.earlier" :key="stage" :stage :starts-open="stage === opened" />
        <p v-if="!input.own && input.earlier.length === 0" class="muted">{{ t.stage.noInput }}</p>
      </div>
    </section>
    <section aria-labelledby="stage-output">
      <h3 id="stage-output">{{ t.stage.output }}</h3>
      <div class="well" tabindex="0">
        <JsonTree v-if="entry.output" :value="entry.output" />
        <p v-else class="muted">{{ t.stage.noOutput }}</p>
      </div>
    </section>
  </div>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  gap: 6px;
}
.well {
  max-height: 440px;
}
</style>
