<script setup lang="ts">
import { computed } from 'vue'
import ChangeQuestion from '../dialogs/ChangeQuestion.vue'
import OpenLinkDialog from '../dialogs/OpenLinkDialog.vue'
import { chosenBoard } from './readLink.ts'

const { link } = defineProps<{ link: string }>()
defineEmits<{ accept: []; close: [] }>()

const changes = computed(() => chosenBoard(link))
</script>

<template>
  <ChangeQuestion v-if="changes" :changes @close="$emit('close')" />
  <OpenLinkDialog v-else :link @accept="$emit('accept')" @close="$emit('close')" />
</template>
