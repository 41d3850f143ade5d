import { toast } from "sonner";

/** What could not come along stays on the screen until it is dismissed. */
export function announceCarriedOver(title: string, leftOut: string[]): void {
  if (leftOut.length === 0) {
    toast.success(title);
    return;
  }
  toast.warning(`${title} Left out:`, {
    duration: Number.POSITIVE_INFINITY,
    closeButton: true,
    description: (
      <ul aria-label="Left out" className="max-h-60 list-disc overflow-y-auto pl-4">
        {leftOut.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    ),
  });
}
