<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../i18n';
import PagedItems from '../ui/PagedItems.vue';
import SvgIcon from '../ui/SvgIcon.vue';
import type { Check } from './outputs';

const RESULTS = {
  failed: { tone: 'warn', icon: 'alert', rank: 0 },
  not_checked: { tone: 'plain', icon: 'dash', rank: 1 },
  passed: { tone: 'good', icon: 'check', rank: 2 },
} as const;

const props = defineProps<{ checks: Check[] }>();

const ordered = computed(() =>
  props.checks.toSorted((a, b) => RESULTS[a.result].rank - RESULTS[b.result].rank),
);
const passed = computed(() => props.checks.filter(({ result }) => result === 'passed').length);
</script>

<template>
  <details>
    <summary>
      <strong>{{ t.stage.checks }}</strong>
      <span class="muted">{{ t.stage.passed(passed, checks.length) }}</span>
    </summary>
    <PagedItems v-slot="{ page }" :items="ordered">
      <ul class="well">
        <li v-for="({ rule, result, message }, place) in page" :key="place">
          <span class="toned" :class="RESULTS[result].tone" :title="t.stage.results[result]">
            <SvgIcon :name="RESULTS[result].icon" /><span class="unseen">{{ t.stage.results[result] }}</span>
          </span>
          <code>{{ rule }}</code>
          <span class="muted">{{ message }}</span>
        </li>
      </ul>
    </PagedItems>
  </details>
</template>

<style scoped>
strong {
  margin-right: 6px;
}
ul {
  margin: 6px 0;
}
li {
  display: grid;
  grid-template-columns: auto 190px minmax(0, 1fr);
  align-items: baseline;
  gap: 8px;
}
</style>
