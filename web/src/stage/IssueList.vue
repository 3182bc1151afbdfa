<script setup lang="ts">
import { computed } from 'vue';
import type { Issue } from '../api/types';
import { t } from '../i18n';
import { formatCount } from '../i18n/format';
import CodedMessage from '../ui/CodedMessage.vue';
import PagedItems from '../ui/PagedItems.vue';

const props = defineProps<{ issues: Issue[] }>();

const blocks = ({ severity }: Issue): number => Number(severity === 'blocking');
const ordered = computed(() => props.issues.toSorted((a, b) => blocks(b) - blocks(a)));
</script>

<template>
  <section class="stack tight">
    <h3>
      {{ t.stage.issues }} <span class="muted">{{ formatCount(issues.length) }}</span>
    </h3>
    <PagedItems v-slot="{ page }" :items="ordered" :size="20">
      <ul class="stack tight">
        <li v-for="(issue, place) in page" :key="place">
          <span class="tag" :class="blocks(issue) ? 'warn' : 'plain'">{{ t.stage[issue.severity] }}</span>
          <p>
            <CodedMessage :code="issue.code" :message="issue.message" />
            {{ ' ' }}<code class="muted">{{ issue.code }}</code>
          </p>
        </li>
      </ul>
    </PagedItems>
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: 8px;
}
code {
  display: inline-block;
}
</style>
