<!-- The server writes English. Where the page knows the code in another language, that comes first. -->
<script setup lang="ts">
import { computed } from 'vue';
import { lookUp, t } from '../i18n';

const props = defineProps<{ code: string; message: string }>();
const meaning = computed(() => lookUp(t.value.codeMeanings, props.code));
</script>

<template>
  <span>
    {{ meaning }}
    <bdi lang="en" :class="{ muted: meaning }">{{ message }}</bdi>
  </span>
</template>
