/** Notifications, status items and pick lists read `[a](command:b)` as a link, and `$(c)` as an icon. */
export function asPlainText(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200B(");
}
