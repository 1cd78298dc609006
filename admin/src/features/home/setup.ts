import type { Result } from "@/api/types";

export type Setup = Required<Result<"next_setup_step">>;
export type StepProps = { setup: Setup; onFinish: () => void };
