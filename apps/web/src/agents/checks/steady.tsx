"use client";

import { Component, createRef, type ReactNode } from "react";

type Props = { children: ReactNode };
type Anchor = { element: Element; top: number } | null;

function scrollerOf(element: HTMLElement | null): HTMLElement | null {
  if (!element || getComputedStyle(element).overflowY === "auto") return element;
  return scrollerOf(element.parentElement);
}

/**
 * Changes height without moving the focused control below it. Browsers do that only for what changes above
 * the view. It is a class because no hook can measure the page just before a commit.
 */
export class Steady extends Component<Props> {
  private readonly box = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate(): Anchor {
    const box = this.box.current;
    const element = document.activeElement;
    if (!box || !element || !scrollerOf(box)?.contains(element)) return null;
    const { top } = element.getBoundingClientRect();
    const isBelow = box.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING;
    return isBelow && top < innerHeight ? { element, top } : null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, anchor: Anchor): void {
    const box = this.box.current;
    if (!box) return;
    box.style.marginBottom = "";
    if (!anchor?.element.isConnected) return;
    const moved = () => anchor.element.getBoundingClientRect().top - anchor.top;
    scrollerOf(box)?.scrollBy(0, moved());
    // At the top of the page there is nothing left to scroll back, so the room is kept.
    if (moved() < -1) box.style.marginBottom = `${-moved()}px`;
  }

  override render() {
    return <div ref={this.box}>{this.props.children}</div>;
  }
}
