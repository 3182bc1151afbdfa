<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../i18n';
import { formatDuration } from '../i18n/format';
import { moveFocus } from '../ui/arrow-keys';
import { useRun } from './run-context';
import { barsOf } from './waterfall';
import WaterfallRow from './WaterfallRow.vue';

const { replay, stage, show } = useRun();

// Each poll brings a new replay, and with it a new "now".
const layers = computed(() => {
  const bars = barsOf(replay.value.stages, Date.now());
  return t.value.run.layers.map((title, index) => ({
    title: t.value.run.layer(index + 1, title),
    bars: bars.filter(({ state }) => state.layer === index + 1),
  }));
});
</script>

<template>
  <nav class="panel" :aria-label="t.run.stages" @keydown="moveFocus($event, 'button')?.click()">
    <div v-for="layer in layers" :key="layer.title">
      <h2 class="muted">{{ layer.title }}</h2>
      <ol>
        <li v-for="bar in layer.bars" :key="bar.state.stage">
          <WaterfallRow
            :bar
            :blocks="replay.status === 'needs_review' && replay.diagnosis?.stage === bar.state.stage"
            :aria-current="bar.state.stage === stage ? 'step' : undefined"
            @click="show(bar.state.stage)"
          />
        </li>
      </ol>
    </div>
    <p class="foot row muted small">
      <code class="grow" :title="t.run.replayId">{{ replay.replay_id }}</code>
      {{ formatDuration(replay.duration_ms) }}
    </p>
  </nav>
</template>

<style scoped>
nav {
  padding-top: 2px;
}
h2 {
  padding: 5px 12px 0;
  font-size: 11px;
  font-weight: 600;
}
.foot {
  margin-top: 4px;
  padding: 4px 12px;
  border-top: 1px solid var(--line);
}
code {
  font-size: 11px;
}
</style>
