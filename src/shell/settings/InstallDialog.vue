<script setup lang="ts">
import { t } from '#locales/install.ts'
import AppIcon from '#ui/AppIcon.vue'
import { DOWNLOAD, LINK, MENU } from '#ui/icons.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { findPlatform, type Platform } from '#ui/platform.ts'

defineEmits<{ close: [] }>()

const SHARE = 'M12 14V3M8 6.5 12 3l4 3.5M8 10H5v11h14V10h-3'
const DOTS = 'M12 4.5v1m0 6v1m0 6v1'
const ADD = 'M4 4h16v16H4zm8 4v8m-4-4h8'

/** What to look for at each step. */
const ICONS: Record<Platform, { first: string; second: string }> = {
  ios: { first: SHARE, second: ADD },
  macSafari: { first: MENU, second: ADD },
  androidFirefox: { first: DOTS, second: ADD },
  windowsFirefox: { first: LINK, second: ADD },
  firefox: { first: LINK, second: DOWNLOAD },
  insecure: { first: LINK, second: DOWNLOAD },
  other: { first: DOTS, second: DOWNLOAD },
}

const platform = findPlatform(navigator, isSecureContext)
</script>

<template>
  <ModalDialog :title="t('title')" @close="$emit('close')">
    <p>{{ t(`${platform}.intro`) }}</p>
    <ol>
      <li v-for="(icon, step) in ICONS[platform]" :key="step">
        <AppIcon :path="icon" />{{ t(`${platform}.${step}`) }}
      </li>
    </ol>
    <p class="note">{{ t(`${platform}.note`) }}</p>
  </ModalDialog>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.5rem;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: 0.8rem;
  padding: 0.5rem;
  border-radius: 1rem;
  background: var(--sunken);
  font-weight: 500;
}

li .icon {
  inline-size: 2.6rem;
  block-size: 2.6rem;
  padding: 0.55rem;
  border-radius: 0.7rem;
  color: var(--on-accent);
  background: var(--accent);
}

.note {
  color: var(--ink-soft);
  font-size: 0.875rem;
}
</style>
