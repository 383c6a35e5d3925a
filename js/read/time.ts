/** A cue's time as a player shows it: "0:07", "12:30" or "1:02:03". */
export function formatTime(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
    String(Math.floor(part)).padStart(2, '0'),
  );
  return `${hours}:${minutes}:${rest}`.replace(/^(?:00:0?|0)/, '');
}
