/** Each node, parents first, with the branches that lead to it. */
export function branches<Node extends { children: Node[] }>(
  node: Node,
  prefix = "",
  indent = "",
): { node: Node; prefix: string }[] {
  const below = node.children.flatMap((child, index) =>
    index === node.children.length - 1
      ? branches(child, `${indent}└─ `, `${indent}   `)
      : branches(child, `${indent}├─ `, `${indent}│  `),
  );
  return [{ node, prefix }, ...below];
}
