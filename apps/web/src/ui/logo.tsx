export function Logo() {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-tight">
      <img src="/logo.svg" alt="" className="size-5" />
      Holdpoint
    </span>
  );
}
