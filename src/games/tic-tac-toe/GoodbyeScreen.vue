<script setup lang="ts">
import FarewellScreen from '#ui/FarewellScreen.vue'
import ScoreBoard from './ScoreBoard.vue'
import type { ScreenProps } from './screen.ts'

defineProps<ScreenProps>()
</script>

<template>
  <FarewellScreen @again="send({ type: 'NEW_GAME' })"
    ><ScoreBoard :settings="table.settings" :summary
  /></FarewellScreen>
</template>
