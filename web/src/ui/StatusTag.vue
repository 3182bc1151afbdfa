<script setup lang="ts">
import { t } from '../i18n';
import { LOOKS, type Status } from './statuses';
import SvgIcon from './SvgIcon.vue';

defineProps<{ status: Status }>();
</script>

<template>
  <span class="tag" :class="LOOKS[status].tone">
    <SvgIcon :name="LOOKS[status].icon" />{{ t.statuses[status] }}
  </span>
</template>
