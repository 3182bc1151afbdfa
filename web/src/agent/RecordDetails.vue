<script setup lang="ts">
import { computed } from 'vue';
import type { JournalRecord, StageName } from '../api/types';
import { t } from '../i18n';
import StageLink from '../run/StageLink.vue';
import MarkedText from '../ui/MarkedText.vue';
import { findSpans } from '../ui/text-spans';

const FIELDS = [
  'record_type',
  'connection',
  'provider_event_id',
  'provider_time',
  'received_at',
  'session_id',
  'run_id',
  'invocation_id',
  'content_sha256',
] as const;

const props = defineProps<{ stage: StageName; record: JournalRecord; search: string }>();
const spans = computed(() => findSpans(props.record.raw_content, props.search));
</script>

<template>
  <div class="details stack tight">
    <div class="content well mono"><MarkedText :text="record.raw_content" :spans :current="spans[0]" /></div>
    <details class="small">
      <summary class="muted">{{ t.journal.fields }}</summary>
      <dl class="terms mono">
        <template v-for="field in FIELDS" :key="field">
          <dt>{{ field }}</dt>
          <dd>{{ record[field] }}</dd>
        </template>
      </dl>
    </details>
    <StageLink v-if="search" class="small" :stage :record>{{ t.journal.inContext }}</StageLink>
  </div>
</template>

<style scoped>
.details {
  padding: 2px 10px 6px;
}
.content {
  max-height: 200px;
  background: var(--surface);
}
</style>
