<!-- Reports its text when typing pauses, or at Enter. -->
<script setup lang="ts">
import { onUnmounted, ref, watch } from 'vue';

const PAUSE_MS = 300;

const search = defineModel<string>({ required: true });
defineProps<{ label: string }>();

const typed = ref(search.value);
let timer: number | undefined;

function report(): void {
  clearTimeout(timer);
  if (typed.value !== search.value) search.value = typed.value;
}

watch(search, (text) => (typed.value = text));
watch(typed, () => {
  clearTimeout(timer);
  timer = setTimeout(report, PAUSE_MS);
});
onUnmounted(() => clearTimeout(timer));
</script>

<template>
  <input
    v-model="typed"
    type="search"
    maxlength="200"
    :aria-label="label"
    :placeholder="label"
    @keydown.enter.prevent="report"
  />
</template>
