import { useRef, useState } from "react";

/** The rows of a form's list. Each keeps its key, and so its focus, while others come and go. */
export function useRows<Value>(initial: Value[]) {
  const [rows, setRows] = useState(() => initial.map((value, key) => ({ key, value, isNew: false })));
  const nextKey = useRef(initial.length);
  return {
    rows,
    values: rows.map((row) => row.value),
    add(value: Value, { focus = true } = {}) {
      const key = nextKey.current++;
      setRows((old) => [...old, { key, value, isNew: focus }]);
    },
    set: (key: number, value: Value) =>
      setRows((old) => old.map((row) => (row.key === key ? { ...row, value } : row))),
    remove: (key: number) => setRows((old) => old.filter((row) => row.key !== key)),
  };
}

export type RowList<Value> = ReturnType<typeof useRows<Value>>;
