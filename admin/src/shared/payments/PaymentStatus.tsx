import { defineTexts } from "@/i18n/texts";
import { Status, type Tone } from "@/ui/Status";

const useTexts = defineTexts({
  PREPARING: ["Making a link", "Создаётся ссылка"],
  PENDING: ["Not paid yet", "Ещё не оплачен"],
  UNPAID: ["Not paid", "Не оплачен"],
  DECLINED: ["Declined", "Отклонён"],
  UNAVAILABLE: ["Not created", "Не создан"],
  HELD: ["Held", "Заморожен"],
  PAID: ["Paid", "Оплачен"],
  RELEASING: ["Being released", "Размораживается"],
  RELEASED: ["Released", "Разморожен"],
  REFUNDING: ["Being refunded", "Идёт возврат"],
  REFUND_DELAYED: ["The refund failed", "Возврат не прошёл"],
  REFUNDED: ["Refunded", "Возвращён"],
  PARTLY_REFUNDED: ["Partly refunded", "Частично возвращён"],
});

const TONES: Record<string, Tone> = {
  HELD: "info",
  PAID: "good",
  PARTLY_REFUNDED: "good",
  RELEASING: "warn",
  REFUNDING: "warn",
  UNAVAILABLE: "bad",
  REFUND_DELAYED: "bad",
};

export function PaymentStatus({ status }: { status: string }) {
  return <Status tone={TONES[status]}>{useTexts().code(status)}</Status>;
}
