<script setup lang="ts">
import type { OrderTask } from '../api/types';
import { t } from '../i18n';
import { shortId } from '../i18n/format';
import MarkedText from '../ui/MarkedText.vue';
import { linesOf } from './booking-lines';

const LONGEST_VALUE = 600;

defineProps<{ task: OrderTask }>();
</script>

<template>
  <section class="stack tight">
    <div class="row">
      <h4 class="grow">{{ t.card.actions[task.type] }}</h4>
      <span v-if="task.order_id" class="muted small" :title="task.order_id">
        {{ t.card.order }} <code>{{ shortId(task.order_id) }}</code>
        <template v-if="task.revision"> · {{ t.card.revision(task.revision) }}</template>
      </span>
    </div>
    <dl>
      <div v-for="{ label, value, was, wide } in linesOf(task)" :key="label" :class="{ wide }">
        <dt class="muted small">{{ label }}</dt>
        <dd>
          <del v-if="was" class="muted"><MarkedText :text="was" :size="LONGEST_VALUE" /></del>
          <component :is="was ? 'ins' : 'span'"><MarkedText :text="value" :size="LONGEST_VALUE" /></component>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
h4 {
  font-size: 15px;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(124px, 1fr));
  gap: 8px 14px;
}
.wide {
  grid-column: 1 / -1;
}
del {
  display: block;
}
ins {
  background: var(--mark);
  font-weight: 600;
  text-decoration: none;
}
</style>
