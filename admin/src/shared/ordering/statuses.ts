export const ORDER_STATUSES = {
  AWAITING_PAYMENT: ["Awaiting payment", "Ждёт оплаты"],
  SENDING: ["Being sent", "Передаётся"],
  RECEIVED: ["Awaiting confirmation", "Ждёт подтверждения"],
  ACCEPTED: ["Accepted", "Принят"],
  COOKING: ["Cooking", "Готовится"],
  READY: ["Ready", "Готов"],
  ON_WAY: ["On its way", "В пути"],
  COMPLETED: ["Completed", "Выполнен"],
  CANCELLED: ["Cancelled", "Отменён"],
  FAILED: ["Failed", "Не состоялся"],
} as const;
