<script setup lang="ts">
import { keptLink } from '#actors/keptLink.ts'
import { t } from '#locales/shell-menu.ts'
import AppIcon from '#ui/AppIcon.vue'
import { UPLOAD } from '#ui/icons.ts'
import { useApp } from '../useApp.ts'

const { send } = useApp()
</script>

<template>
  <div class="update-bar">
    <button class="button primary" @click="send({ type: 'UPDATE' })">
      <AppIcon :path="UPLOAD" />{{ t('update.ready') }}
    </button>
    <p>{{ t(keptLink ? 'update.forLink' : 'update.explanation') }}</p>
    <button class="button" @click="send({ type: 'POSTPONE_UPDATE' })">{{ t('update.later') }}</button>
  </div>
</template>

<style scoped>
.update-bar {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.8rem;
  padding: 0.2rem 0.6rem 0.4rem;
  background: light-dark(#e4dcff, #3d3580);
  font-size: 0.9rem;
  line-height: 1.1;

  /* Beside a problem there is room for only the first button. The rest comes back once that has been dismissed. */
  @media (height < 27rem) {
    .problems + & > :not(.primary) {
      display: none;
    }
  }
}
</style>
