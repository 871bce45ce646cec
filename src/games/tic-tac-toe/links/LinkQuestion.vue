<script setup lang="ts">
import { computed } from 'vue'
import { selectTable } from '#machines/tic-tac-toe/match/select.ts'
import { isLive } from '#machines/tic-tac-toe/match/shared.ts'
import ChangeQuestion from '../dialogs/ChangeQuestion.vue'
import OpenLinkDialog from '../dialogs/OpenLinkDialog.vue'
import LeaveQuestion from '../friend/LeaveQuestion.vue'
import { t } from '../text/friend.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import { chosenBoard } from './readLink.ts'
import RoomQuestion from './RoomQuestion.vue'

const { link } = defineProps<{ link: string }>()
defineEmits<{ accept: []; close: [] }>()

const { snapshot } = useTicTacToe()
const isInLiveMatch = computed(() => isLive(selectTable(snapshot.value).match))
const isInvitation = computed(() => new URLSearchParams(link).has('room'))
const changes = computed(() => chosenBoard(link))
</script>

<template>
  <ChangeQuestion v-if="changes" :changes @accept="$emit('accept')" @close="$emit('close')" />
  <LeaveQuestion v-else-if="isInLiveMatch" @accept="$emit('accept')" @close="$emit('close')">
    <p>{{ t('leave.forLink') }}</p>
  </LeaveQuestion>
  <RoomQuestion v-else-if="isInvitation" @accept="$emit('accept')" @close="$emit('close')" />
  <OpenLinkDialog v-else :link @accept="$emit('accept')" @close="$emit('close')" />
</template>
