<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { JournalRecord, StageName } from '../api/types';
import { t } from '../i18n';
import { formatClock } from '../i18n/format';
import MarkedText from '../ui/MarkedText.vue';
import { findSpans } from '../ui/text-spans';
import { previewOf } from './record-content';
import RecordDetails from './RecordDetails.vue';

/** `pointed` is the record that a link led to; `diagnosed` is the one that the run's diagnosis names. */
const props = defineProps<{
  stage: StageName;
  record: JournalRecord;
  search: string;
  pointed: boolean;
  diagnosed: boolean;
}>();

const open = ref(props.pointed);
const preview = computed(() => previewOf(props.record, props.search));

watch(
  () => props.pointed,
  (pointed) => (open.value = pointed),
);
</script>

<template>
  <li :class="{ pointed, diagnosed }" :aria-current="pointed || undefined">
    <p v-if="record.reconnect" class="reconnect warn toned small">
      {{ t.journal.reconnect(record.connection) }}
    </p>
    <button class="mono" :aria-expanded="open" @click="open = !open">
      <span class="place muted">{{ record.attempt }}.{{ record.delivery_sequence }}</span>
      <span class="muted">{{ formatClock(record.received_at) }}</span>
      <span class="type clip">{{ (record.provider_event_type ?? record.record_type).slice(0, 80) }}</span>
      <span class="grow clip muted"><MarkedText :text="preview" :spans="findSpans(preview, search)" /></span>
      <span v-if="record.repeat_of" class="tag warn">{{
        t.journal.repeat(record.attempt, record.repeat_of)
      }}</span>
      <span v-if="record.credential_masked" class="tag plain">{{ t.journal.masked }}</span>
      <span v-if="record.raw_encoding === 'base64'" class="tag plain">base64</span>
      <span v-if="diagnosed" class="tag bad">{{ t.journal.diagnosed }}</span>
    </button>
    <RecordDetails v-if="open" :stage :record :search />
  </li>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}
button {
  display: flex;
  align-items: center;
  gap: 12px;
  width: 100%;
  height: 24px;
  padding: 0 10px;
  white-space: nowrap;
}
button:hover,
.pointed {
  background: var(--chosen);
}
.diagnosed {
  background: color-mix(in srgb, var(--bad) 6%, var(--surface));
  box-shadow: inset 3px 0 var(--bad);
}
button :deep(.marked-text) {
  white-space: nowrap;
}
.place {
  min-width: 5ch;
}
.type {
  flex: none;
  width: 17ch;
}
.tag {
  padding-block: 0;
  font-size: 11px;
}
.reconnect {
  padding: 1px 10px;
  background: color-mix(in srgb, var(--warn) 12%, var(--surface));
  font-weight: 600;
}
</style>
