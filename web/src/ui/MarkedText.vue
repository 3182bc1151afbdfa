<!-- Text of any length, as text, with spans marked. A long one is shown a stretch at a time. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import PageTurner from './PageTurner.vue';
import { revealInWell } from './reveal';
import { segmentsOf, type Span } from './text-spans';

const LEAD_IN = 200;

const {
  text,
  spans = [],
  current = undefined,
  size = 8000,
} = defineProps<{ text: string; spans?: Span[]; current?: Span; size?: number }>();

const start = ref(0);
const end = computed(() => Math.min(text.length, start.value + size));
const segments = computed(() => segmentsOf(text, { start: start.value, end: end.value }, spans, current));
const root = useTemplateRef('root');

watch(
  () => [text, current],
  async () => {
    const wanted = current ?? spans[0];
    start.value = wanted && wanted.end > size ? Math.max(0, wanted.start - LEAD_IN) : 0;
    await nextTick();
    revealInWell(root.value?.querySelector('.current'));
  },
  { immediate: true },
);
</script>

<template>
  <span ref="root" class="marked-text">
    <PageTurner v-if="text.length > size" v-model="start" :size :shown="end - start" :total="text.length" />
    <template v-for="segment in segments" :key="segment.start">
      <mark v-if="segment.marked" :class="{ current: segment.current }">{{ segment.text }}</mark>
      <template v-else>{{ segment.text }}</template>
    </template>
  </span>
</template>

<style scoped>
.marked-text {
  white-space: pre-wrap;
  /* Direction marks in a mail must not reorder the page's own words. */
  unicode-bidi: isolate;
}
.current {
  outline: 2px solid var(--warn);
}
</style>
