<script setup lang="ts">
import type { Task } from './task.ts'

defineProps<{ task: Task }>()
</script>

<template>
  <div class="task-news" :class="{ pinned: task.fault || task.news }">
    <p v-if="task.fault" class="bad" role="alert">{{ task.fault }}</p>
    <p class="warn" role="status">{{ task.isBusy ? 'Working…' : task.news }}</p>
  </div>
</template>
