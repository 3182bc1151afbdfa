<script setup lang="ts">
import { computed, ref } from 'vue';
import type { JournalRecord, StageName } from '../api/types';
import { t } from '../i18n';
import StageLink from '../run/StageLink.vue';
import JsonTree from '../ui/JsonTree.vue';
import MarkedText from '../ui/MarkedText.vue';
import { findSpans } from '../ui/text-spans';
import { jsonOf } from './record-content';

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
const json = computed(() => jsonOf(props.record));
const showsJson = ref(false);
const showsFields = ref(false);
</script>

<template>
  <div class="details stack tight">
    <div class="content well mono">
      <JsonTree v-if="showsJson" :value="json" />
      <MarkedText v-else :text="record.raw_content" :spans :current="spans[0]" />
    </div>
    <div class="row small">
      <button v-if="json" class="link" @click="showsJson = !showsJson">
        {{ showsJson ? t.journal.asReceived : t.journal.asJson }}
      </button>
      <button class="link" :aria-expanded="showsFields" @click="showsFields = !showsFields">
        {{ t.journal.fields }}
      </button>
      <StageLink v-if="search" :stage :record>{{ t.journal.inContext }}</StageLink>
    </div>
    <dl v-if="showsFields" class="terms mono">
      <template v-for="field in FIELDS" :key="field">
        <dt>{{ field }}</dt>
        <dd>{{ record[field] }}</dd>
      </template>
    </dl>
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
.row {
  column-gap: 16px;
}
</style>
