import { Button } from "./button.tsx";

type List = { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };

export function ShowMore({ list }: { list: List }) {
  if (!list.hasNextPage) return null;
  return (
    <Button className="self-center" loading={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
      Show more
    </Button>
  );
}
