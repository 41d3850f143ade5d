export function NoDescription() {
  return <span className="text-warning">No description — hard to route to</span>;
}
