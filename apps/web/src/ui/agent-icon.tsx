import clsx from "clsx";

const SIZES = {
  sm: "size-5 rounded-sm text-xs",
  md: "size-7 rounded-md text-base",
  lg: "size-10 rounded-lg text-xl",
};

type AgentIconProps = { icon: string; size?: keyof typeof SIZES; className?: string };

/** Decorative: the agent's name always stands beside it. */
export function AgentIcon({ icon, size = "md", className }: AgentIconProps) {
  return (
    <span
      aria-hidden
      className={clsx(
        "inline-flex shrink-0 select-none items-center justify-center overflow-hidden whitespace-nowrap bg-hover leading-none",
        SIZES[size],
        className,
      )}
    >
      {icon}
    </span>
  );
}
