/** The file chosen in an input. The input is emptied, or choosing the same file again would go unnoticed. */
export function takeFile(event: Event): File | undefined {
  const input = event.target as HTMLInputElement
  const file = input.files?.[0]
  input.value = ''
  return file
}
