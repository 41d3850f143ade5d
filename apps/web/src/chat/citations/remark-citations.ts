import { CITATION_MARK, citedIds } from "@retinue/contracts";
import type { Link, Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";

export const CITE_SCHEME = "cite:";

const linksFor = (mark: string) =>
  citedIds(mark).map((id): Link => ({ type: "link", url: `${CITE_SCHEME}${id}`, children: [] }));

/** Turns citation marks into links of their own scheme. Marks in code stay as they are. */
export function remarkCitations() {
  return (tree: Root) => findAndReplace(tree, [new RegExp(CITATION_MARK), linksFor], { ignore: ["link"] });
}
