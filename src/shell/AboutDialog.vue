<script setup lang="ts">
import { t } from '#locales/shell-dialogs.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import AboutArt from './AboutArt.vue'

defineEmits<{ close: [] }>()

const about = __ABOUT__
</script>

<template>
  <ModalDialog :title="t('about.title', about)" class="about" @close="$emit('close')">
    <AboutArt />
    <div>
      <p>{{ t('about.description') }}</p>
      <dl>
        <dt>{{ t('about.version') }}</dt>
        <dd>{{ about.version }}</dd>
        <dt>{{ t('about.author') }}</dt>
        <dd>{{ about.author }}</dd>
        <dt>{{ t('about.licence') }}</dt>
        <dd>{{ about.license }}</dd>
        <dt>{{ t('about.typeface') }}</dt>
        <dd>{{ t('about.typefaceCredit') }}</dd>
        <dt>{{ t('about.words') }}</dt>
        <dd>{{ t('about.wordsCredit') }}</dd>
      </dl>
    </div>
  </ModalDialog>
</template>

<style>
@layer shell {
  .about {
    dl {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: 0.25rem 1rem;
      margin-top: 0.8rem;
    }

    dt {
      color: var(--ink-soft);
    }

    @media (height < 30em) and (width > 34em) {
      &.modal {
        width: min(42rem, 100vw - 1.5rem);
      }

      .modal-body {
        grid-template-columns: 1fr 1.1fr;
        align-items: center;
        gap: 1rem;
      }
    }
  }
}
</style>
