<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { Exchange, JournalRecord, RecordPlace, RecordType, StageName } from '../api/types';
import { t } from '../i18n';
import { formatCount } from '../i18n/format';
import { diagnosedRecord, useRun } from '../run/run-context';
import { moveFocus } from '../ui/arrow-keys';
import LoadState from '../ui/LoadState.vue';
import PageTurner from '../ui/PageTurner.vue';
import { revealInWell } from '../ui/reveal';
import SearchField from '../ui/SearchField.vue';
import JournalRow from './JournalRow.vue';
import { JOURNAL_PAGE_SIZE, useJournal } from './use-journal';

const RECORD_TYPES: RecordType[] = [
  'SESSION_RESPONSE',
  'SSE_EVENT',
  'SSE_FRAGMENT',
  'RUN_SNAPSHOT',
  'HTTP_ERROR_BODY',
  'FINAL_ANSWER',
];

const props = defineProps<{ stage: StageName; exchange: Exchange }>();
const { replay, record, recordRequests } = useRun();
const { view, change, page } = useJournal(props.stage, () => props.exchange);
const section = useTemplateRef('section');
const list = useTemplateRef('list');

const filter = <Name extends 'search' | 'attempt' | 'record_type'>(name: Name) =>
  computed({ get: () => view[name], set: (value) => change({ [name]: value }) });
const [search, attempt, recordType] = [filter('search'), filter('attempt'), filter('record_type')];

const diagnosed = computed(() =>
  replay.value.diagnosis?.stage === props.stage ? diagnosedRecord(replay.value) : undefined,
);
const isAt = (item: JournalRecord, place?: RecordPlace): boolean =>
  item.attempt === place?.attempt && item.delivery_sequence === place.delivery_sequence;

// A record that the user asked for also takes the window and the focus; one that was opened for them does not.
watch(
  () => [page.data, recordRequests.value],
  () => {
    if (list.value) list.value.scrollTop = 0;
    const row = view.target === undefined ? null : list.value?.querySelector('.pointed');
    revealInWell(row);
    if (!row || recordRequests.value === 0) return;
    section.value?.scrollIntoView({ block: 'nearest' });
    row.querySelector('button')?.focus({ preventScroll: true });
  },
  { flush: 'post' },
);
</script>

<template>
  <section ref="section" class="stack tight" aria-labelledby="journal-title">
    <div class="row">
      <h3 id="journal-title">
        {{ t.journal.title }} <span class="muted">{{ formatCount(exchange.record_count) }}</span>
      </h3>
      <SearchField v-model="search" :label="t.journal.search" />
      <select v-if="exchange.attempts.length > 1" v-model="attempt" :aria-label="t.journal.attempt">
        <option :value="undefined">{{ t.journal.anyAttempt }}</option>
        <option v-for="each in exchange.attempts" :key="each.attempt" :value="each.attempt">
          {{ t.agent.attempt(each.attempt) }}
        </option>
      </select>
      <select v-model="recordType" :aria-label="t.journal.type">
        <option :value="undefined">{{ t.journal.anyType }}</option>
        <option v-for="type in RECORD_TYPES" :key="type">{{ type }}</option>
      </select>
    </div>
    <LoadState v-slot="{ data: { data, meta } }" :resource="page">
      <p v-if="data.length === 0" class="note plain" role="status">
        {{ exchange.record_count > 0 ? t.journal.noMatch : t.journal.empty }}
      </p>
      <ol
        v-else
        ref="list"
        class="well"
        :aria-busy="page.loading"
        @keydown="moveFocus($event, 'li > button')"
      >
        <JournalRow
          v-for="item in data"
          :key="`${item.attempt}.${item.delivery_sequence}`"
          :stage
          :record="item"
          :search
          :pointed="isAt(item, record)"
          :diagnosed="isAt(item, diagnosed)"
        />
      </ol>
      <div v-if="data.length > 0" class="row">
        <span class="grow muted small" role="status">
          {{ meta.total < exchange.record_count ? t.journal.matches(meta.total) : '' }}
        </span>
        <PageTurner
          :model-value="meta.offset"
          :size="JOURNAL_PAGE_SIZE"
          :shown="data.length"
          :total="meta.total"
          @update:model-value="change({ offset: $event })"
        />
      </div>
    </LoadState>
  </section>
</template>

<style scoped>
h3 {
  margin-right: auto;
}
input,
select {
  max-width: 160px;
}
section {
  scroll-margin: 16px;
}
.well {
  max-height: max(300px, 100vh - 420px);
  padding: 0;
}
.well[aria-busy='true'] {
  opacity: 0.6;
  transition: opacity 0.1s 0.2s;
}
</style>
