<script setup lang="ts">
import { t } from '../text/game.ts'
import AppIcon from '#ui/AppIcon.vue'
import { BIN, PENCIL } from '#ui/icons.ts'

/** The buttons under one of the player's own levels. */
defineProps<{ name: string }>()
defineEmits<{ edit: []; remove: [] }>()
</script>

<template>
  <button :aria-label="t('own.edit', { name })" @click="$emit('edit')"><AppIcon :path="PENCIL" /></button>
  <button :aria-label="t('own.remove', { name })" @click="$emit('remove')"><AppIcon :path="BIN" /></button>
</template>
