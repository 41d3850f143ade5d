import { useRouter } from "next/navigation";
import { useAddressFilters } from "../../ui/address-state.ts";

/** The Set-up tab takes a few frames to appear after the address changes, and from another page it must load. */
const MAX_FRAMES = 600;

function reveal(title: string, framesLeft: number): void {
  const headings = document.querySelectorAll<HTMLElement>("[role=tabpanel] section h2");
  const heading = [...headings].find(({ textContent }) => textContent === title);
  if (heading) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.closest("section")?.scrollIntoView({ block: "start" });
  } else if (framesLeft > 0) {
    requestAnimationFrame(() => reveal(title, framesLeft - 1));
  }
}

/** Goes to a section of the Set-up tab, from any tab or dialog of the editor, or from another page. */
export function useShowSection(agentId: string): (title: string) => void {
  const [, choose] = useAddressFilters("tab", "side");
  const router = useRouter();
  return (title) => {
    const editor = `/agents/${agentId}`;
    if (location.pathname === editor) choose({ tab: "", side: "" });
    else router.push(editor);
    requestAnimationFrame(() => reveal(title, MAX_FRAMES));
  };
}
