export function Logo({ className }: { className: string }) {
  return (
    <svg aria-hidden viewBox="0 0 32 32" className={className}>
      <rect width="32" height="32" rx="8" className="fill-primary" />
      <g fill="#fff">
        <circle cx="16" cy="11" r="4" />
        <circle cx="8.5" cy="20" r="2.5" opacity=".8" />
        <circle cx="16" cy="22.5" r="2.5" opacity=".8" />
        <circle cx="23.5" cy="20" r="2.5" opacity=".8" />
      </g>
    </svg>
  );
}
