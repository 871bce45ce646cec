<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef } from 'vue'
import { t } from '#locales/common.ts'
import { useSharing } from './useSharing.ts'

/** `route` is the part from the `#` on. */
const { route } = defineProps<{ route: string }>()

const link = location.origin + location.pathname + route

const box = useTemplateRef('box')
const { outcome, copy } = useSharing(box)
// The dialog around the box opens later in this same tick.
onMounted(() => nextTick(copy))
</script>

<template>
  <input
    ref="box"
    class="text-box"
    type="text"
    readonly
    autofocus
    :aria-label="t('link.label')"
    :value="link"
    @focus="box?.select()"
  />
  <strong aria-live="polite">{{ t(`link.${outcome ?? 'copying'}`) }}</strong>
</template>
