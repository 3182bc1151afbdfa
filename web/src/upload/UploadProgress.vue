<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { explain, t } from '../i18n';
import { formatSize } from '../i18n/format';
import PagedItems from '../ui/PagedItems.vue';
import { acceptedCount, isUploading, uploads } from './uploads';

const emit = defineEmits<{ retry: [files: File[]] }>();

const failed = computed(() => uploads.value.filter(({ failure }) => failure));
const worthRetrying = computed(() => failed.value.filter(({ failure }) => failure?.isPassing));
/** What needs the user's eye comes first. */
const ordered = computed(() => [...failed.value, ...uploads.value.filter(({ failure }) => !failure)]);

const retry = () =>
  emit(
    'retry',
    worthRetrying.value.map(({ file }) => file),
  );
</script>

<template>
  <div class="stack tight">
    <div class="row">
      <strong class="grow" role="status">
        {{ t.upload.progress(acceptedCount, uploads.length, failed.length) }}
      </strong>
      <button v-if="!isUploading && worthRetrying.length > 0" class="button small" @click="retry">
        {{ t.common.tryAgain }}
      </button>
      <button class="button small" @click="uploads = []">
        {{ isUploading ? t.upload.stop : t.common.dismiss }}
      </button>
    </div>
    <PagedItems v-slot="{ page }" :items="ordered">
      <ul class="well">
        <li v-for="({ file, progress, replayId, failure }, place) in page" :key="place">
          <bdi class="clip" :title="file.name">{{ file.name }}</bdi>
          <span class="muted small">{{ formatSize(file.size) }}</span>
          <span v-if="failure" role="alert">
            <strong class="bad toned">{{ explain(failure).title }}</strong>
            {{ explain(failure).advice }} <span class="muted small">{{ failure.message }}</span>
          </span>
          <RouterLink v-else-if="replayId" :to="`/replays/${replayId}`">{{ t.upload.open }}</RouterLink>
          <progress v-else :value="progress" :aria-label="file.name" />
        </li>
      </ul>
    </PagedItems>
  </div>
</template>

<style scoped>
.well {
  max-height: 170px;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px minmax(0, 3fr);
  align-items: baseline;
  justify-items: start;
  gap: 12px;
  padding: 2px 0;
}
bdi {
  max-width: 100%;
}
progress {
  accent-color: var(--accent);
}
</style>
