import clsx from "clsx";
import { ArrowDown } from "lucide-react";
import { type MouseEvent, type ReactNode, type Ref, useImperativeHandle } from "react";
import { useStickToBottom } from "use-stick-to-bottom";
import { IconButton } from "../../ui/button.tsx";

export type ScrollHandle = { scrollToEnd(): void };

type FollowingScrollProps = {
  ref?: Ref<ScrollHandle>;
  label: string;
  startsAtEnd?: boolean;
  className: string;
  children: ReactNode;
};

/** Follows growing content until the person scrolls up, and again once they come back down. */
export function FollowingScroll({
  ref,
  label,
  startsAtEnd = true,
  className,
  children,
}: FollowingScrollProps) {
  const { scrollRef, contentRef, scrollToBottom, stopScroll, isAtBottom } = useStickToBottom({
    initial: startsAtEnd && "instant",
    resize: "instant",
  });
  const scrollToEnd = () => void scrollToBottom("instant");
  useImperativeHandle(ref, () => ({ scrollToEnd }));

  // Following would push a step out of sight just as the person opens it.
  function holdStill({ target }: MouseEvent) {
    if (target instanceof Element && target.closest("[aria-expanded=false]")) stopScroll();
  }

  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <section
        ref={scrollRef}
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it.
        tabIndex={0}
        onClickCapture={holdStill}
        className="relative min-h-0 flex-1 overflow-y-auto overflow-x-hidden -outline-offset-2!"
      >
        <div ref={contentRef} className={clsx("flex flex-col", className)}>
          {children}
        </div>
      </section>
      {!isAtBottom && (
        <IconButton
          variant="secondary"
          label="Scroll to the latest"
          onClick={scrollToEnd}
          className="absolute bottom-3 left-1/2 -translate-x-1/2 animate-appear rounded-full! shadow-popover"
        >
          <ArrowDown />
        </IconButton>
      )}
    </div>
  );
}
