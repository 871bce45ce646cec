<script setup lang="ts">
import FarewellScreen from '#ui/FarewellScreen.vue'
import ScoreBoard from './ScoreBoard.vue'
import { useTicTacToe } from './useTicTacToe.ts'

const { send } = useTicTacToe()
</script>

<template>
  <FarewellScreen @again="send({ type: 'NEW_GAME' })"><ScoreBoard /></FarewellScreen>
</template>
