<script setup lang="ts">
import JsonNode from './JsonNode.vue';
import { isBranch } from './json-nodes';
import JsonValue from './JsonValue.vue';
import PagedItems from './PagedItems.vue';

const { depth = 0 } = defineProps<{ value: unknown; depth?: number }>();
</script>

<template>
  <div class="mono">
    <PagedItems v-if="isBranch(value)" v-slot="{ page }" :items="Object.entries(value)">
      <JsonNode
        v-for="([name, child], place) in page"
        :key="name"
        :name
        :value="child"
        :depth
        :leading="!Array.isArray(value) || place === 0"
      />
    </PagedItems>
    <JsonValue v-else :value />
  </div>
</template>
