<script setup lang="ts">
import { computed } from 'vue'
import ChangeQuestion from '../dialogs/ChangeQuestion.vue'
import OpenLinkDialog from '../dialogs/OpenLinkDialog.vue'
import { chosenBoard } from './readLink.ts'
import RoomQuestion from './RoomQuestion.vue'

const { link } = defineProps<{ link: string }>()
defineEmits<{ accept: []; close: [] }>()

const isInvitation = computed(() => new URLSearchParams(link).has('room'))
const changes = computed(() => chosenBoard(link))
</script>

<template>
  <RoomQuestion v-if="isInvitation" @accept="$emit('accept')" @close="$emit('close')" />
  <ChangeQuestion v-else-if="changes" :changes @accept="$emit('accept')" @close="$emit('close')" />
  <OpenLinkDialog v-else :link @accept="$emit('accept')" @close="$emit('close')" />
</template>
