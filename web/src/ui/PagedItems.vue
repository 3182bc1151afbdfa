<!-- Hands its slot one page of a list, so that a list of any length draws quickly. -->
<script setup lang="ts" generic="Item">
import { computed, ref, watch } from 'vue';
import PageTurner from './PageTurner.vue';

const { items, size = 50 } = defineProps<{ items: readonly Item[]; size?: number }>();
defineSlots<{ default(props: { page: Item[]; offset: number }): unknown }>();

const offset = ref(0);
const page = computed(() => items.slice(offset.value, offset.value + size));
watch(
  () => items.length,
  (length) => offset.value >= length && (offset.value = 0),
);
</script>

<template>
  <slot :page :offset />
  <PageTurner v-model="offset" :size :shown="page.length" :total="items.length" />
</template>
