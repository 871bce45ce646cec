/** Bytes 0x80 to 0x9f of Windows-1252, which Node 20 decodes as control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

/** Decodes a text file however an editor saved it: UTF-8 or UTF-16, marked or not, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes)
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes)
  try {
    // `stream` leaves out a character that was cut in half, instead of blaming the encoding. But with
    // no other sign of UTF-8, that last byte is more likely a whole letter, as in "José".
    const stream = bytes.subarray(0, -3).some((byte) => byte > 0x7f)
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream })
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80))
  }
}
