/** One word of a command line: for PowerShell on Windows, and else for a POSIX shell. */
function quoted(word: string): string {
  if (/^[\p{L}\p{N}_./=-]+$/u.test(word)) {
    return word;
  }
  // The Windows command prompt takes this form too.
  if (/^[\p{L}\p{N}_./ ()+=-]+$/u.test(word)) {
    return `"${word}"`;
  }
  const isWindows = navigator.userAgent.includes("Windows");
  return `'${isWindows ? word.replace(/['‘’‚‛]/g, "$&$&") : word.replaceAll("'", "'\\''")}'`;
}

export function commandLine(words: string[]): string {
  return words.map(quoted).join(" ");
}
