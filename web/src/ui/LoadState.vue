<!-- Shows a resource's data through its slot, and otherwise that it is loading, or why it is not there. -->
<script setup lang="ts" generic="Data">
import type { Resource } from '../api/use-resource';
import { explain, t } from '../i18n';
import StateMessage from './StateMessage.vue';
import SvgIcon from './SvgIcon.vue';

defineProps<{ resource: Resource<Data> }>();
defineSlots<{ default?(props: { data: Data }): unknown; escape?(): unknown }>();
</script>

<template>
  <template v-if="resource.data !== undefined">
    <p v-if="resource.failure" class="note warn" role="alert">
      <strong>{{ explain(resource.failure).title }}</strong> {{ t.common.retrying }}
    </p>
    <slot :data="resource.data" />
  </template>
  <StateMessage v-else-if="resource.failure" role="alert" v-bind="explain(resource.failure)">
    <button v-if="resource.failure.isPassing" class="button" @click="resource.reload()">
      {{ t.common.tryAgain }}
    </button>
    <slot name="escape" />
  </StateMessage>
  <p v-else class="loading muted" aria-busy="true"><SvgIcon name="spinner" /> {{ t.common.loading }}</p>
</template>

<style scoped>
.loading {
  padding: 32px;
  text-align: center;
  /* A quick answer shows no flash of it. */
  animation: appear 0.2s 0.25s backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
