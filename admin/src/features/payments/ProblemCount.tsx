import { useCount } from "@/api/queries";
import { Status } from "@/ui/Status";

export function ProblemCount() {
  const open = { select: "id", dismissed_at: "is.null" };
  const count = useCount("payment_problems", open, { poll: 30_000, isBackground: true }).data ?? 0;
  return count > 0 && <Status tone="bad">{count}</Status>;
}
