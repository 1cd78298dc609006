import { Form } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import type { Result } from "@/api/types";
import { useSubmit } from "@/ui/useSubmit";

import type { Point } from "./delivery";

export type Verdict = Result<"try_address">;
export type Values = { address: { city?: string; street?: string; house?: string }; subtotal: number };

/** Tries an address or a point, and keeps the verdict. */
export function useTrial(restaurant_id: number) {
  const [form] = Form.useForm<Values>();
  const { submit, isRunning, error } = useSubmit(form);
  const [verdict, setVerdict] = useState<Verdict>();

  const ask = (address: object, subtotal: number) =>
    submit(async () => {
      setVerdict(undefined);
      for (;;) {
        const answer = await call("try_address", {
          restaurant_id,
          address,
          subtotal: Math.round(subtotal * 100),
        });
        setVerdict(answer);
        if (!answer.is_pending) return;
        await new Promise((resolve) => setTimeout(resolve, 300));
      }
    }).then((isDone) => isDone || setVerdict(undefined));

  return {
    form,
    verdict,
    isRunning,
    error,
    forget: () => setVerdict(undefined),
    // In both formats, of which the server takes the restaurant's.
    tryAddress: ({ address, subtotal }: Values) =>
      ask(
        { ...address, line1: [address.city, address.street, address.house].filter(Boolean).join(", ") },
        subtotal,
      ),
    tryPoint: ([longitude, latitude]: Point) =>
      form.validateFields(["subtotal"]).then(
        ({ subtotal }) => ask({ latitude, longitude }, subtotal),
        () => "The field shows what is wrong.",
      ),
  };
}

export type Trial = ReturnType<typeof useTrial>;
