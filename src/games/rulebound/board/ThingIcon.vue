<script setup lang="ts">
import ThingArt from './ThingArt.vue'

defineProps<{ kind: number }>()
</script>

<template>
  <svg lang="en" direction="ltr" viewBox="0 0 32 32" aria-hidden="true"><ThingArt :kind /></svg>
</template>
