<script setup lang="ts">
import { t } from '#locales/common.ts'
import AppIcon from './AppIcon.vue'
import { UNDO } from './icons.ts'
import { useRestore } from './restore.ts'

const { canRestore, restore } = useRestore()
</script>

<template>
  <button v-if="canRestore" class="button" :title="t('undo.hint')" @click="restore">
    <AppIcon :path="UNDO" />{{ t('undo.label') }}
  </button>
</template>
